// Playwright drives only its own WebKit, so the system's is driven by plain WebDriver calls.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { findOnPath } from '#tools/scripts/browser.js';
import { freePort } from './nginx.ts';

export const hasWebKit = ['WebKitWebDriver', 'xvfb-run', 'xauth'].every(findOnPath);

/** `home` is a folder for whatever the browser saves. */
export async function startWebKit(home: string) {
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
    {
      env: { ...process.env, HOME: home },
      stdio: 'ignore',
      // A process group of its own, so that the display and the browser end with it.
      detached: true,
    },
  );
  let address = `http://127.0.0.1:${port}/session`;

  async function send(path: string, body: object) {
    const response = await fetch(address + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  /** Gives the value of an expression in the page. */
  const evaluate = (code: string) => send('/execute/sync', { script: `return ${code}`, args: [] });

  /** Waits, as Playwright's locators do, until the element is there and takes the action. */
  const act = (xpath: string, action: string, body = {}) =>
    expect(async () => {
      const element = await send('/element', { using: 'xpath', value: xpath });
      const script = `arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })`;
      await send('/execute/sync', { script, args: [element] });
      await send(`/element/${Object.values(element).join()}/${action}`, body);
    }).toPass({ timeout: 30_000 });

  const until = (code: string) =>
    expect.poll(() => evaluate(code), { message: code, timeout: 30_000 }).toBe(true);

  return {
    evaluate,
    until,
    async open() {
      await expect(() => fetch(new URL('/status', address))).toPass({ timeout: 30_000 });
      address += `/${(await send('', { capabilities: {} })).sessionId}`;
    },
    async visit(url: string) {
      await send('/url', { url });
      await until(`'hydrated' in document.documentElement.dataset`);
    },
    press: (label: string) =>
      act(`//main//*[self::a or self::button][contains(., "${label}")]`, 'click'),
    fill: (xpath: string, text: string) => act(xpath, 'value', { text }),
    async close() {
      process.kill(-Number(driver.pid));
      await once(driver, 'exit');
    },
  };
}
