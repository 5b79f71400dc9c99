var say = typeof print === "function" ? print : console.log;

// Builds a number from small integers, which any lexer gets right.
function compose(sign, high, low, exponent) {
  var value = high * 134217728 + low;
  for (; exponent > 0; exponent--) value *= 2;
  for (; exponent < 0; exponent++) value /= 2;
  return sign === 2 ? value - value : sign === 1 ? -value : value;
}

// Comparing keeps the engine's own printing out of it.
function isSame(a, b) {
  return a === b ? a !== 0 || 1 / a === 1 / b : a !== a && b !== b;
}

{{prelude}}
{{#inputs}}
var {{name}} = {{exact_input}};
{{/inputs}}
try {
  say({{#fails}}{{expression}}{{/fails}}{{^fails}}isSame({{result.compared}}, {{result.exactly}}){{/fails}});
} catch (error) {
  say(error.name);
}
