import { runSuites } from './support/suites';

await runSuites(new URL('bench/', import.meta.url));
