import fc from 'fast-check';
import { questions, type Answer, type Answers } from '#domain/self-assessment/questions.ts';

/** From one letter for each question, as in "ccaaaa N--NNN". */
export const answersFrom = (letters: string): Answers =>
  Object.fromEntries(
    Array.from(letters.replace(' ', '')).flatMap((letter, index) =>
      letter === '-' ? [] : [[index + 1, letter as Answer]],
    ),
  );

/** An answer to every question, skipped or not, with "Not sure" about once in ten. */
export const anyAnswers: fc.Arbitrary<Answers> = fc.record(
  Object.fromEntries(
    questions.map(({ id, options }) => [
      id,
      fc.oneof(
        ...options.map((answer) => ({
          arbitrary: fc.constant(answer),
          weight: answer === 'u' ? 1 : 3,
        })),
      ),
    ]),
  ),
);
