export function ensureCompiled(): boolean;
