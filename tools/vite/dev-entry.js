// No script imports the styles of the sections, so in development this one does.
import '#app/client.tsx';

import.meta.glob('../../src/**/*.css.ts', { eager: true });
