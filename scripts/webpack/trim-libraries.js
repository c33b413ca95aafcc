// A Babel plugin for the production build. It takes out of a library what the minifier would have to keep.

/** `Form.displayName` serves debugging, and Yup's `create.prototype` serves `addMethod`. */
function isDispensable({ type, object, property }) {
  if (type !== 'MemberExpression') return false;

  return (
    property.name === 'displayName' ||
    (property.name === 'prototype' && /^create(\$\d+)?$/.test(object.name))
  );
}

/** i18next logs only in debug mode, and the router's warnings are about mistakes in the code. */
const isDebugLog = ({ callee }) =>
  ['warning', 'warningOnce'].includes(callee?.name) ||
  (callee?.object?.property?.name === 'logger' &&
    ['log', 'warn', 'deprecate'].includes(callee.property.name));

const nameOfClass = ({ node, parent }) => (node.id ?? parent.id)?.name;

module.exports = ({ template, types }, { unreached }) => {
  function empty({ node }, name) {
    if (!unreached.includes(name)) return;

    node.params = [];
    node.body = types.blockStatement([
      template.statement.ast`throw new Error(${types.stringLiteral(`Trimmed: ${name}`)})`,
    ]);
  }

  return {
    visitor: {
      Program(program) {
        for (const statement of program.get('body')) {
          const { expression, declarations = [] } = statement.node;

          for (const { init } of declarations) {
            if (init?.callee?.property?.name === 'forwardRef')
              types.addComment(init, 'leading', '#__PURE__');
          }

          if (expression?.type === 'AssignmentExpression' && isDispensable(expression.left))
            statement.remove();
        }
      },

      FunctionDeclaration: (path) => empty(path, path.node.id?.name),

      Class(path) {
        if (unreached.includes(nameOfClass(path))) path.node.body.body = [];
      },

      ClassMethod(path) {
        const { key } = path.node;

        empty(path, `${nameOfClass(path.parentPath.parentPath)}.${key.name ?? key.value}`);
      },

      ExpressionStatement(path) {
        if (isDebugLog(path.node.expression)) path.remove();
      },
    },
  };
};
