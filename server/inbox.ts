// Takes leads. A 200 means that the lead is stored, or was and has been erased.
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { checkFields, type FieldProblem } from '#domain/lead-checks.ts';
import { fieldRules } from '#domain/lead-fields.ts';
import { leadSchema } from '#domain/lead-schema.ts';
import type { Lead } from '#domain/lead.ts';
import { channelNames } from './forward/channel.ts';
import { emailOwner } from './forward/email.ts';
import { deskPaths } from './paths.ts';
import { hasDesk, type AppEnv, type Platform, type Visitor } from './platform.ts';
import { isFromAnotherSite, keepPrivate } from './requests.ts';
import { addLead } from './store/leads.ts';

const maxSize = 64_000;
const floodLimit = { attempts: 200, seconds: 3600 };
const onceADay = { attempts: 1, seconds: 86_400 };

const limitSize = bodyLimit({
  maxSize,
  onError: (context) => context.json({ error: `The request is over ${maxSize} bytes` }, 413),
});

interface Refusal {
  error: string;
  field?: string;
}

/** Worded as the form words it, since an English form shows it. */
function inEnglish(problem: FieldProblem): string {
  const { field, code } = problem;
  const name = field === 'email' ? 'email address' : field.replace(/[A-Z]/g, ' $&').toLowerCase();
  if (code === 'tooLong') {
    const { limit } = fieldRules[field];
    return `Please shorten your ${name} to ${limit} characters (it has ${problem.length})`;
  }
  return code === 'missing'
    ? `Please enter your ${name}`
    : 'Please enter a valid email address (e.g., name@example.com)';
}

/** A request's body as a lead, or the first reason why it is not one. */
export function parseLead(body: ArrayBuffer): Lead | Refusal {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body));
  } catch {
    return { error: 'The request must be JSON in UTF-8' };
  }

  const result = leadSchema.safeParse(json);
  if (!result.success) {
    const { path = [], message } = result.error.issues[0] ?? {};
    const field = path.join('.') || undefined;
    return { error: `${field ?? 'The request'} ${message}`, field };
  }

  const [problem] = checkFields(result.data);
  return problem ? { error: inEnglish(problem), field: problem.field } : result.data;
}

/** Gives the seconds to wait. Those whom a proxy hides, or may misname, share a larger limit. */
async function countPost({ settings, throttle }: Platform, visitor: Visitor): Promise<number> {
  const own = { attempts: settings.leadsPerMinute, seconds: 60 };
  const shared = { ...own, attempts: own.attempts * 10 };
  if (!visitor.network) return throttle.count('hidden leads', shared);
  const wait = await throttle.count(`lead ${visitor.network}`, own);
  return wait || !visitor.mayBeForged ? wait : throttle.count('unproven leads', shared);
}

async function reportFlood(platform: Platform): Promise<void> {
  if (await platform.throttle.count('flood reported', onceADay)) return;
  const { name, url } = platform.site();
  const news = `More than ${floodLimit.attempts} leads came from one network address within an hour. Its further leads are kept as spam, and are not forwarded.`;
  const advice = (await hasDesk(platform))
    ? `Move them to the bin, or mark them as not spam:\n${url}${deskPaths.list}?view=flood`
    : 'To see them, set DESK_PASSWORD and open the desk.';
  console.warn(news);
  await emailOwner(platform, {
    subject: `A flood of leads for ${name}`,
    text: `${news}\n\n${advice}\n`,
  });
}

/** Answers whatever it is handed, so its host matches the path. */
export function createInbox(platform: Platform): Hono<AppEnv> {
  const { settings, site, database, throttle } = platform;

  return new Hono<AppEnv>()
    .use(keepPrivate)
    .post(
      '*',
      async (context, next) => {
        if (isFromAnotherSite(context.req, site())) {
          return context.json({ error: 'Leads are taken only from this site’s own pages' }, 403);
        }
        const wait = await countPost(platform, context.env);
        if (!wait) return next();
        const error = `Too many requests: try again in ${wait} s`;
        return context.json({ error }, 429, { 'Retry-After': String(wait) });
      },
      // A stated length needs no counting, for which the body would be copied through a stream.
      (context, next) =>
        Number(context.req.header('Content-Length')) <= maxSize ? next() : limitSize(context, next),
      async (context) => {
        const lead = parseLead(await context.req.arrayBuffer());
        if ('error' in lead) return context.json(lead, 400);
        const { network, forwardSoon } = context.env;
        const isFlood = !!network && (await throttle.count(`flood ${network}`, floodLimit)) > 0;
        await addLead(database, lead, channelNames(settings), { isFlood });
        if (isFlood) await reportFlood(platform);
        forwardSoon();
        return context.json({ id: lead.id });
      },
    )
    .all('*', (context) => context.json({ error: 'Send leads with POST' }, 405, { Allow: 'POST' }))
    .onError((error, context) => {
      console.error(`A lead could not be stored: ${String(error)}`);
      return context.json({ error: 'The lead could not be stored: try again later' }, 503);
    });
}
