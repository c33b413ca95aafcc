// A Babel plugin for the browser's build. An endpoint's summary and output schema serve the server and
// the type checker alone, and without them the modules that only describe replies drop out too.

const SERVER_PARTS = ['summary', 'output'];

module.exports = () => ({
  visitor: {
    CallExpression({
      node: {
        callee,
        arguments: [definition],
      },
    }) {
      if (callee.name !== 'endpoint' || definition?.type !== 'ObjectExpression') return;

      definition.properties = definition.properties.filter(
        ({ key }) => !SERVER_PARTS.includes(key?.name),
      );
    },
  },
});
