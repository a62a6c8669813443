// What is waiting for the partners, once on each working day on which something is.
import { shortDate } from '#domain/dates.ts';
import { channelNames } from './forward/channel.ts';
import { emailOwner } from './forward/email.ts';
import { dayOf, isWorkingDay, localNow, workingDayBefore } from './leads/calendar.ts';
import { leadCount, nameOf, numeral, oneLine } from './leads/describe.ts';
import { fromLine } from './leads/line.ts';
import { deskPaths } from './paths.ts';
import { hasDesk, type Platform } from './platform.ts';
import { sql, type Statement } from './store/database.ts';
import { countLeads, firstLeads, viewConditions, type LeadRow, type View } from './store/find.ts';

const firstHour = 7;
const namedLeads = 10;
/** After a failure: just under the hour at which a server looks again, for a Worker too. */
const pace = { attempts: 1, seconds: 3000 };

interface Topic {
  heading: string;
  paragraphs: string[];
}

async function leadTopics(platform: Platform): Promise<Topic[]> {
  const { database, settings, site } = platform;
  const now = localNow(site());
  const views = viewConditions({ channels: channelNames(settings), today: dayOf(now) });
  const longAgo = workingDayBefore(workingDayBefore(now)).epochMilliseconds;

  function entry({ line, owner, followUp }: LeadRow): string {
    const lead = fromLine(line);
    const plan = [followUp && `follow up on ${shortDate(followUp)}`, owner && `with ${owner}`];
    const words = [nameOf(lead), oneLine(lead.companyName), ...plan].filter(Boolean).join(', ');
    return `- ${words}\n  ${site().url}${deskPaths.lead(lead.id)}`;
  }

  async function topic(state: string, view: View, which: Statement): Promise<Topic[]> {
    const count = await countLeads(database, which);
    if (count === 0) return [];
    const paragraphs = (await firstLeads(database, which, namedLeads)).map(entry);
    const list = `${site().url}${deskPaths.list}?view=${view}`;
    if (count > namedLeads) paragraphs.push(`And ${numeral(count - namedLeads)} more:\n${list}`);
    return [{ heading: `${leadCount(count)} ${state}`, paragraphs }];
  }

  // Without a desk, nothing could take a lead off the email, so it tells only of recent failures.
  if (!(await hasDesk(platform))) {
    const count = await countLeads(database, sql`${views.failing} AND received_at > ${longAgo}`);
    const paragraphs = ['Set DESK_PASSWORD, and the desk shows which and why.'];
    return count
      ? [{ heading: `${leadCount(count)} that could not be forwarded`, paragraphs }]
      : [];
  }

  // A registration needs no answer.
  const untouched = sql`${views.new} AND received_at <= ${longAgo} AND event IS NULL`;
  return [
    ...(await topic('to follow up', 'due', views.due)),
    ...(await topic('untouched for two working days', 'new', untouched)),
    ...(await topic('that could not be forwarded', 'failing', views.failing)),
  ];
}

/** A mistake in the content must not hold up the rest of the email. */
function unreadable({ message }: Error): undefined {
  console.error(`The morning email leaves out attestations: ${message}`);
}

async function attestationTopics({ expiringAttestations }: Platform): Promise<Topic[]> {
  const expiring = (await expiringAttestations?.().catch(unreadable)) ?? [];
  if (expiring.length === 0) return [];
  const subject = expiring.length === 1 ? 'attestation expires' : 'attestations expire';
  const paragraphs = expiring.map(({ client, system, expires }) =>
    oneLine(`- ${client}, ${system}: ${expires}`),
  );
  return [{ heading: `${expiring.length} ${subject} within 30 days`, paragraphs }];
}

/** Gives false if it is still to be sent. */
async function send(platform: Platform): Promise<boolean> {
  const topics = [...(await leadTopics(platform)), ...(await attestationTopics(platform))];
  if (topics.length === 0) return true;
  const text = topics.flatMap(({ heading, paragraphs }) => [heading.toUpperCase(), ...paragraphs]);
  return emailOwner(platform, {
    subject: `Today at ${platform.site().name}: ${topics.map(({ heading }) => heading).join(', ')}`,
    text: `${text.join('\n\n')}\n`,
  });
}

/** Called at least hourly. It claims the day first, so that no restart or second server repeats it. */
export async function sendMorningEmail(platform: Platform): Promise<void> {
  const { settings, site, database, throttle } = platform;
  if (!settings.email) return;
  const now = localNow(site());
  if (now.hour < firstHour || !isWorkingDay(now)) return;

  const day = dayOf(now);
  const [isSeenTo] = await database.run(sql`SELECT 1 FROM morning_email WHERE day = ${day}`);
  if (isSeenTo || (await throttle.count('morning email', pace))) return;
  const [isClaimed] = await database.run(
    sql`UPDATE morning_email SET day = ${day} WHERE day != ${day} RETURNING 1`,
  );
  if (!isClaimed) return;
  let isDone = false;
  try {
    isDone = await send(platform);
  } finally {
    if (!isDone) await database.run(sql`UPDATE morning_email SET day = ''`);
  }
}
