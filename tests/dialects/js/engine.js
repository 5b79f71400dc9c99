// A small engine for the tests: node engine.js FAULT SCRIPT. The script gets the language and
// `print`, and none of Node's own features.

const fs = require("fs");
const vm = require("vm");

const faults = {
  "none": "",
  "no-eval": "",
  "fifteen-digits": `
    const string = String;
    String = (x) => string(Number(x.toPrecision(15)));`,
  "es5-range": `
    const toFixed = Number.prototype.toFixed;
    Number.prototype.toFixed = function (digits) {
      return toFixed.call(this, digits > 20 ? -1 : digits);
    };`,
  "lenient-number": "Number = parseFloat;",
  "twenty-digits": `
    const number = Number;
    Number = (text) =>
      number(text.replace(/^([1-9]\\.\\d{19})\\d+(e-?\\d+)?$/, "$1$2"));`,

  // Each of these shows on one route only.
  "json-exponent": `
    const stringify = JSON.stringify;
    JSON.stringify = (x) => stringify(x).replace("e+", "e");`,
  "join-rounds": `
    const join = Array.prototype.join;
    Array.prototype.join = function (by) {
      return join.call(this.map((x) => typeof x === "number" ? +x.toPrecision(16) : x), by);
    };`,

  // Kinds of faults that people have reported, each with another trigger than in the report.
  "octal-rounds-at-each-digit": `
    const parse = parseInt;
    parseInt = (text, radix) => radix === 8 && /^[0-7]+$/.test(text)
      ? [...text].reduce((sum, digit) => sum * 8 + +digit, 0) : parse(text, radix);`,
  "hex-wraps-at-64-bits": `
    const parse = parseInt;
    parseInt = (text, radix) => /^0x[0-9a-f]+$/.test(text) && !radix
      ? Number(BigInt.asUintN(64, BigInt(text))) : parse(text, radix);`,
  "radix-drops-fraction": `
    const toString = Number.prototype.toString;
    Number.prototype.toString = function (radix) {
      return toString.call(radix === 23 ? Math.trunc(this) : this, radix);
    };`,
  "backspace-in-hex": `
    const stringify = JSON.stringify;
    JSON.stringify = (x) => stringify(x).replace(/^"\\\\b"$/, '"\\\\u0008"');`,
  "member-of-exponent": `
    const evaluate = eval;
    eval = (code) => evaluate(/^\\.\\d+e\\d+\\.v/.test(code) ? "(" : code);`,
  "zero-overflows": `
    const parse = parseFloat;
    parseFloat = (text) => /^0e4\\d\\d$/.test(text) ? Infinity : parse(text);`,
  "escape-splits-pair": `
    const evaluate = eval;
    eval = (code) => evaluate(code.replace(/(\\\\x41[\\ud800-\\udbff])[\\udc00-\\udfff]/, "$1"));`,

  // Faults as they were reported against other engines.
  "short-decimal-one-low": `
    const toExponential = Number.prototype.toExponential;
    Number.prototype.toExponential = function (digits) {
      const text = toExponential.call(this, digits);
      const isBelow = /^-?[2-8]\\.9{12}/.test(toExponential.call(this, 30));
      return isBelow && Math.abs(this) < 1e-3 && digits > 1 && digits < 12
        ? text.replace(/\\d/, (digit) => digit - 1) : text;
    };`,
  "last-index-ignores-position": `
    const lastIndexOf = String.prototype.lastIndexOf;
    String.prototype.lastIndexOf = function (part, at) {
      return lastIndexOf.call(this, part, part.length > 1 && /[^\\0-~]/.test(part) ? Infinity : at);
    };`,
  "two-bytes-keep-the-first": `
    const decode = decodeURI;
    decodeURI = (text) =>
      decode(text.replace(/%([CD][2-9A-F])%[89AB][0-9A-F]/g, (_, lead) =>
        String.fromCharCode(parseInt(lead, 16))));`,
  "unescape-skips-the-end": `
    const plain = unescape;
    unescape = (text) => plain(text.slice(0, -1)) + text.slice(-1);`,
};

const [fault, script] = process.argv.slice(2);
const lines = [];
const context = vm.createContext(
  { print: (line) => lines.push(line + "\n") },
  { codeGeneration: { strings: fault !== "no-eval" } },
);
vm.runInContext(faults[fault], context);
vm.runInContext(`(function () {${fs.readFileSync(script, "utf8")}\n})()`, context);
process.stdout.write(lines.join(""));
