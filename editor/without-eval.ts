// Imported before any schema. Zod would try `new Function`, which the security policy reports.
import { config } from 'zod';

config({ jitless: true });
