import { runCommand } from '../command.ts';
import { readEnvironment } from '#tools/settings.ts';
import { runLaunchCheck } from './run.ts';

await runCommand(async () => {
  const args = process.argv.slice(2);
  const { passed, report } = await runLaunchCheck(args, readEnvironment(), new Date());
  process.exitCode = passed ? 0 : 1;
  return report;
});
