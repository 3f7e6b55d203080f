import { findProgram, PROGRAMS } from '../../scripts/programs.cjs';

/** A program, and `describe` for the tests that need it. Without it they are skipped, except in CI. */
export function needing(name) {
  const program = findProgram(name);
  function describeWith(title, tests) {
    if (program) return describe(title, tests);
    if (process.env.CI === 'true') throw new Error(`CI needs ${name}: ${PROGRAMS[name].howToGet}`);
    process.stderr.write(`Skipping "${title}": ${PROGRAMS[name].howToGet}\n`);
    return describe.skip(title, tests);
  }
  return [program, describeWith];
}
