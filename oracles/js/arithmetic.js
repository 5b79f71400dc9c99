// A probe for the wire "source", which needs no more of an engine than a way to print.

var lines = [
{{#lines}}
{{line}}{{^last}},{{/last}}
{{/lines}}
];
var taken = 0;

{{>routines.js}}

function bitsOf(value) {
  return toBits(value);
}

function nextText() {
  return lines[taken++];
}

function toInteger(text) {
  var isNegative = text.charAt(0) === "-";
  var value = 0;
  for (var at = isNegative ? 1 : 0; at < text.length; at++) {
    value = value * 10 + hexDigits.indexOf(text.charAt(at));
  }
  return isNegative ? -value : value;
}

function nextInteger() {
  return toInteger(nextText());
}

function nextBigint() {
  var words = nextText().split(" ");
  return bigintFrom(function () { return toInteger(words.shift()); });
}

var say = typeof print === "function" ? print : function (line) { console.log(line); };
say("@begin");
for (var count = nextInteger(); count >= 0; count = nextInteger()) {
  for (var done = 0; done < count; done++) say(answer(nextInteger()));
  say("@end " + integerText(count, 10, 1));
}
