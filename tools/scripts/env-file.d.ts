/** The process's environment, over `.env` in the current folder. Throws at a line it cannot take. */
export function readEnvironment(file?: string): Record<string, string | undefined>;

/** The name of every setting, from the commented-out lines of `.env.example`. */
export function settingNames(): string[];
