// Reads each test runner's JSON report as counts, and the names of the tests that were skipped.

export function readVitestReport({ numPassedTests, numFailedTests, testResults }) {
  const skipped = testResults
    .flatMap((file) => file.assertionResults)
    .filter(({ status }) => status !== 'passed' && status !== 'failed')
    .map(({ fullName }) => fullName);
  return { passed: numPassedTests, failed: numFailedTests, skipped };
}

const skippedIn = ({ specs = [], suites = [] }) => [
  ...specs.flatMap(({ title, tests }) =>
    tests
      .filter(({ status }) => status === 'skipped')
      .map(({ annotations }) => `${title} (${annotations[0]?.description ?? 'not reached'})`),
  ),
  ...suites.flatMap(skippedIn),
];

export function readPlaywrightReport({ stats, suites }) {
  const failed = stats.unexpected + stats.flaky;
  return { passed: stats.expected, failed, skipped: skippedIn({ suites }) };
}
