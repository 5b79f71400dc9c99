// Input as a decimal integer a line, which is all that a young compiler needs to read.
procedure StartInput;
begin
end;

function NextInteger: LongInt;
var
  number: LongInt;
begin
  ReadLn(number);
  NextInteger := number;
end;

function NextInt64: Int64;
var
  number: Int64;
begin
  ReadLn(number);
  NextInt64 := number;
end;

function NextByte: LongInt;
begin
  NextByte := NextInteger;
end;

procedure StartBatch;
begin
end;

// This also clears the stack that the routine will use. A subject that reads past a variable then
// gives the same wrong answer in every run, where it would otherwise find addresses.
function NextRoutine: LongInt;
var
  room: array[0..63] of Int64;
  index: LongInt;
begin
  for index := 0 to 63 do room[index] := 0;
  NextRoutine := NextInteger;
end;
{{#reads_lines}}

{{>skip.inc}}
{{/reads_lines}}
