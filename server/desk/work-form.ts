// Reads the form with which partners work on a lead.
import { z } from 'zod';
import { numeral, oneLine } from '#server/leads/describe.ts';
import { printable } from '#server/leads/line.ts';
import { outcomes, type Plan } from '#server/store/work.ts';

export const longestName = 80;
const longestNote = 5000;

const text = z.string().transform(printable).catch('');

/** Each `was` holds what the form showed, so that only what this partner changed is saved. */
const formSchema = z.object({
  owner: text,
  ownerWas: text,
  followUp: text,
  followUpWas: text,
  outcome: z.enum([...outcomes, '']).catch(''),
  outcomeWas: text,
  note: text,
});

export type WorkForm = z.infer<typeof formSchema>;
export type WorkErrors = Partial<Record<'owner' | 'followUp' | 'note', string | false>>;

export const blankForm = ({ owner, followUp, outcome }: Plan): WorkForm =>
  formSchema.parse({
    owner,
    followUp,
    outcome,
    ownerWas: owner,
    followUpWas: followUp,
    outcomeWas: outcome,
  });

interface Reading {
  form: WorkForm;
  changes: Partial<Plan>;
  note: string;
  errors?: WorkErrors;
}

/** `partners` are the names that an owner may have. Without them, any will do. */
export function readWorkForm(body: unknown, partners?: string[]): Reading {
  const form = formSchema.parse(body);
  const changes: Partial<Plan> = {
    ...(form.owner !== form.ownerWas && { owner: oneLine(form.owner) || null }),
    ...(form.followUp !== form.followUpWas && { followUp: form.followUp.trim() || null }),
    ...(form.outcome !== form.outcomeWas && { outcome: form.outcome || null }),
  };
  const { owner, followUp } = changes;
  const note = form.note.replaceAll('\r\n', '\n').trim();

  const errors: WorkErrors = {
    owner:
      !!owner &&
      (partners
        ? !partners.map(oneLine).includes(owner) && `${owner} is not one of the partners.`
        : owner.length > longestName && `Give a name of at most ${longestName} characters.`),
    // A year typed as 27 arrives as 0027.
    followUp:
      !!followUp &&
      !z.iso.date().startsWith('2').safeParse(followUp).success &&
      'Give a date with a year of four digits.',
    note:
      note.length > longestNote &&
      `A note takes ${numeral(longestNote)} characters, and this has ${numeral(note.length)}.`,
  };
  return { form, changes, note, errors: Object.values(errors).some(Boolean) ? errors : undefined };
}
