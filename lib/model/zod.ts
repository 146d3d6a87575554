import * as z from 'zod';

// Otherwise zod probes for eval, which the extension's content security policy reports as a violation.
z.config({ jitless: true });

export { z };
