import { deskPaths } from '#server/desk/paths.ts';
import { emailOwner } from '#server/forward/email.ts';
import { hasDesk, type Platform } from '#server/platform.ts';
import { networkOf } from '#server/throttle.ts';

const limit = { attempts: 200, seconds: 3600 };
const onceADay = { attempts: 1, seconds: 86_400 };

/** Counts a lead. With no address, all visitors would be counted as one. */
export const isPartOfFlood = async ({ throttle }: Platform, address?: string): Promise<boolean> =>
  !!address && (await throttle.count(`flood ${networkOf(address)}`, limit)) > 0;

export async function reportFlood(platform: Platform): Promise<void> {
  if (await platform.throttle.count('flood reported', onceADay)) return;
  const { name, url } = platform.site();
  const news = `More than ${limit.attempts} leads came from one network address within an hour. Its further leads are kept as spam, and are not forwarded.`;
  const advice = (await hasDesk(platform))
    ? `Move them to the bin, or mark them as not spam:\n${url}${deskPaths.list}?view=flood`
    : 'To see them, set DESK_PASSWORD and open the desk.';
  console.warn(news);
  await emailOwner(platform, {
    subject: `A flood of leads for ${name}`,
    text: `${news}\n\n${advice}\n`,
  });
}
