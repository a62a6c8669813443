/** The program file of that name in a folder on PATH. */
export function findOnPath(name: string): string | undefined;

/**
 * The browser named by CHROMIUM_PATH, else one on PATH, else the one that Playwright downloaded.
 * Throws if CHROMIUM_PATH names no file.
 */
export function findChromium(): string | undefined;

/** Prefers the headless shell, in which a test costs a third of what it does in the whole browser. */
export function findHeadlessChromium(): string | undefined;

/** Has Playwright download a browser unless there is one, and says whether there is one now. */
export function ensureChromium(): boolean;
