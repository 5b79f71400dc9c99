// Values to and from text, for probes and repros.
//
// This is ES5, and carries values with no help from the conversions under test: no number becomes
// a string, and the only number literals are small integers.

var hexDigits = "0123456789ABCDEF";

// powers[k] is 2^(2^k).
var powers = [2];
while (powers.length < 10) powers.push(powers[powers.length - 1] * powers[powers.length - 1]);

function integerText(value, base, width) {
  var text = "";
  for (; value > 0 || text.length < width; value = (value - value % base) / base) {
    text = hexDigits.charAt(value % base) + text;
  }
  return text;
}

function hexValue(hex, start, end, value) {
  for (; start < end; start++) value = value * 16 + hexDigits.indexOf(hex.charAt(start));
  return value;
}

// The number with these 16 hex digits as its bits. Every step is exact.
function fromBits(hex) {
  var head = hexValue(hex, 0, 3, 0);
  var biased = head % 2048;
  var value = hexValue(hex, 3, 16, biased % 2047 === 0 ? 0 : 1);
  var exponent = (biased === 0 ? 1 : biased) - 1075;
  var left = exponent < 0 ? -exponent : exponent;
  if (biased === 2047) value = (value === 0 ? 1 : 0) / 0;
  for (var k = 9; k >= 0; k--) {
    for (; left >= 1 << k; left -= 1 << k) {
      value = exponent < 0 ? value / powers[k] : value * powers[k];
    }
  }
  return head < 2048 ? value : value * -1;
}

// The inverse, found by comparing. The language has one NaN.
function toBits(value) {
  if (value !== value) return "7FF8000000000000";
  var sign = value < 0 || 1 / value < 0 ? 2048 : 0;
  if (sign !== 0) value *= -1;
  if (value !== 0 && value * 2 === value) return integerText(sign + 2047, 16, 3) + "0000000000000";
  var biased = 1023;
  for (var k = 9; k >= 0; k--) {
    if (value >= powers[k]) {
      value /= powers[k];
      biased += 1 << k;
    } else if (value * powers[k] < 2 && biased > 1 << k) {
      value *= powers[k];
      biased -= 1 << k;
    }
  }
  var hex = integerText(sign + (value < 1 ? 0 : biased), 16, 3);
  while (hex.length < 16) {
    value = (value - (value | 0)) * 16;
    hex += hexDigits.charAt(value | 0);
  }
  return hex;
}

// Any text as an answer line: its UTF-16 units, unless it is printable ASCII.
function textLine(value) {
  var text = "" + value;
  for (var at = 0; at < text.length; at++) {
    var code = text.charCodeAt(at);
    if (code < 32 || code > 126) return unitsLine(text);
  }
  return "=" + text;
}

function unitsLine(text) {
  var units = [];
  for (var at = 0; at < text.length; at++) units.push(integerText(text.charCodeAt(at), 10, 1));
  return "%" + units.join(" ");
}

// `next` gives the sign, the count of limbs, and the limbs of 27 bits.
function bigintFrom(next) {
  var isNegative = next() === 1;
  var limbs = [];
  for (var count = next(); count > 0; count--) limbs.push(next());
  var value = BigInt(0);
  for (var at = 0; at < limbs.length; at++) value = value * BigInt(1 << 27) + BigInt(limbs[at]);
  return isNegative ? -value : value;
}

function bigintHex(value) {
  var hex = "";
  var sixteen = BigInt(16);
  for (var left = value < 0 ? -value : value; left > 0; left = left / sixteen) {
    var digit = 0;
    while (left % sixteen > digit) digit++;
    hex = hexDigits.charAt(digit) + hex;
  }
  return (value < 0 ? "-" : "") + (hex || "0");
}
