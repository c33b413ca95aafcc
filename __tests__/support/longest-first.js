const Sequencer = require('@jest/test-sequencer').default;

/** Short files that run for long. Going by size, a first run would leave them to one worker at the end. */
const LONG = /server\/(walk\/endpoints|cli\/|demo\/|backup\/)/;

module.exports = class extends Sequencer {
  async sort(tests) {
    const sorted = await super.sort(tests);
    const isLong = ({ path }) => LONG.test(path);

    return [...sorted.filter(isLong), ...sorted.filter((test) => !isLong(test))];
  }
};
