// WALK_SEEDS=200 takes more walks. To repeat one, add `-g "seed 17 "`.
import { field, outbox } from './support/leads.ts';
import { fixedPaths } from './support/pages.ts';
import { resultPath } from './support/results.ts';
import { title } from './support/screen.ts';
import { expect, phone } from './support/test.ts';
import { test } from './support/third-parties.ts';
import * as walk from './support/walk.ts';

const walks = Number(process.env.WALK_SEEDS);
/** The usual seed takes every kind of step, and sends from a second tab while offline. */
const seeds = walks ? Array.from({ length: walks }, (_, index) => index + 1) : [9];
const stepsPerWalk = 20;
const entrances = [...fixedPaths, resultPath('cbcbcbPPYNPY')];

test.use({ viewport: phone, hasTouch: true, serviceWorkers: 'allow' });

for (const seed of seeds) {
  test(`the walk of seed ${seed} loses nothing and sends each message once`, async ({
    page,
    context,
    visit,
    host,
  }) => {
    const random = walk.randomFrom(seed);
    const pick = <Item>(items: Item[]) => items[Math.floor(random() * items.length)] as Item;
    const heard = await walk.watchMessages(context);
    const typed: string[] = [];
    const tabs = [page];
    let tab = page;

    async function type() {
      typed.push(`word${typed.length}.`);
      await walk.typeWord(tab, typed.at(-1) ?? '');
    }
    const steps = {
      tap: () => walk.tapAnything(tab, random(), 1),
      'double tap': () => walk.tapAnything(tab, random(), 2),
      scroll: () =>
        tab.evaluate((part) => scrollTo(0, part * document.body.offsetHeight), random()),
      type,
      async send() {
        await type();
        await tab.getByRole('button', { name: /^Send/ }).first().dblclick({ force: true });
      },
      back: () => walk.traverse(tab, -1),
      forward: () => walk.traverse(tab, 1),
      reload: () => tab.reload(),
      async 'other tab'() {
        if (tabs.length === 1) {
          tabs.push(await context.newPage());
          await visit(pick(entrances), tabs[1]);
        }
        tab = tabs.find((other) => other !== tab) ?? tab;
        await tab.bringToFront();
      },
      offline: () => walk.goOffline(tab),
      online: () => context.setOffline(false),
    };
    const names = [...Object.keys(steps), 'tap', 'double tap', 'back'] as (keyof typeof steps)[];

    await visit(pick(entrances));
    const taken: string[] = [];
    while (taken.length < stepsPerWalk) {
      const name = pick(names);
      taken.push(name);
      await test.step(name, async () => {
        await steps[name]();
        await walk.settled(tab);
        await expect(title(tab), taken.join()).not.toHaveText(/Error|not found/i);
      });
    }

    await context.setOffline(false);
    await expect.poll(() => outbox(tab), taken.join()).toEqual([]);
    const messages = (await host.leads()).flatMap(({ message }) => message ?? []);
    expect(messages, taken.join()).toEqual([...new Set(messages)]);
    expect(messages, taken.join()).toEqual(expect.arrayContaining([...heard.calledSent]));

    const drafts: string[] = [];
    for (const each of tabs) {
      await each.bringToFront();
      drafts.push(await field(await walk.contactForm(each), 'Message').inputValue());
    }
    const kept = [...messages, ...drafts].join();
    expect(
      typed.filter((word) => !kept.includes(word)),
      taken.join(),
    ).toEqual([]);
    const lost = [...heard.submitted].filter((text) => !messages.join().includes(text));
    expect(lost, taken.join()).toEqual([]);
  });
}
