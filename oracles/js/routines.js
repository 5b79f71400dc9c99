{{>values.js}}

function numberLine(value) {
  return typeof value === "number" ? "#" + bitsOf(value) : textLine(value);
}

function bigintLine(value) {
  return typeof value === "bigint" ? "#" + bigintHex(value) : "!not a BigInt";
}

// A probe that lacks what it tests stops here, so that the lack is reported once.
{{#all.needs}}
if (!({{value}})) throw new Error("the engine lacks a feature");
{{/all.needs}}

{{#all.prelude}}
{{value}}
{{/all.prelude}}

var routines = [];
{{#routines}}
routines[{{number}}] = function () {
  {{#inputs}}
  var {{name}} = {{read}};
  {{/inputs}}
  return {{answer}};
};
{{/routines}}

function answer(routine) {
  try {
    return routines[routine]();
  } catch (error) {
    return "!" + error.name;
  }
}
