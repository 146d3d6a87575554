import { runSuites } from './support/suites';

await runSuites(new URL('eval/', import.meta.url));
