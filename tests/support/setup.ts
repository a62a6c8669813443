// Runs before each file, so that none depends on which other ran before it in the same process.
import fc from 'fast-check';
import { vi } from 'vitest';

fc.configureGlobal({ seed: 1 });
vi.useRealTimers();
vi.unstubAllEnvs();
