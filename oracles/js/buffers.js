// A probe for the wire "binary", where Node's fs and Buffer exist.

var fs = require("fs");
var scratch = Buffer.alloc(8);
var batch, taken;

{{>routines.js}}

function bitsOf(value) {
  if (value !== value) return toBits(value);
  scratch.writeDoubleBE(value, 0);
  return scratch.toString("hex");
}

function nextInteger() {
  return batch.readInt32LE((taken += 4) - 4);
}

function nextNumber() {
  return batch.readDoubleLE((taken += 8) - 8);
}

function nextText() {
  var size = nextInteger();
  return batch.toString("utf8", taken, taken += size);
}

function nextString() {
  var text = "";
  for (var count = nextInteger(); count > 0; count--) text += String.fromCharCode(nextInteger());
  return text;
}

// Moves all of `buffer`, and returns false if the input ends first.
function transfer(move, descriptor, buffer) {
  for (var done = 0; done < buffer.length;) {
    var moved = move(descriptor, buffer, done, buffer.length - done, null);
    if (moved === 0) return false;
    done += moved;
  }
  return true;
}

function write(text) {
  transfer(fs.writeSync, 1, Buffer.from(text));
}

function answerBatch(count) {
  var output = "";
  taken = 0;
  for (var done = 0; done < count; done++) output += answer(nextInteger()) + "\n";
  write(output + "@end " + integerText(count, 10, 1) + "\n");
}

var header = Buffer.alloc(8);
write("@begin\n");
while (transfer(fs.readSync, 0, header) && header.readInt32LE(0) >= 0) {
  batch = Buffer.alloc(header.readInt32LE(4));
  if (transfer(fs.readSync, 0, batch)) answerBatch(header.readInt32LE(0));
}
