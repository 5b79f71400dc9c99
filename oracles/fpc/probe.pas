// The template of every probe. A batch is a count, and for each case the number of a routine and
// whatever that routine reads.
{{#all.strings}}
{$codepage utf8}
{{/all.strings}}
program probe;
{$mode objfpc}{$H+}
{$ifdef FPC}
uses SysUtils, Math;
{$else}
{{#all.sysutils}}
uses SysUtils;
{{/all.sysutils}}
{$endif}
{{#all.prelude}}
// The prelude
{{value}}
{{/all.prelude}}

{{input}}

// A wide number arrives as the integers that share its bits.
procedure Load(var x; size: LongInt);
var
  small: LongInt;
  wide: array[0..1] of Int64;
begin
  if size = 4 then
  begin
    small := NextInteger;
    Move(small, x, 4);
  end
  else
  begin
    wide[0] := NextInt64;
    if size > 8 then wide[1] := NextInteger;
    Move(wide, x, size);
  end;
end;

function NextText: AnsiString;
var
  s: AnsiString;
  size, index: LongInt;
begin
  size := NextInteger;
  SetLength(s, size);
  for index := 1 to size do s[index] := Chr(NextByte);
  NextText := s;
end;

{{>hex.inc}}

{{>send.inc}}

// By hand, since Write of an integer is under test.
procedure WriteCount(count: LongInt);
begin
  if count > 9 then WriteCount(count div 10);
  Write(Chr(48 + count mod 10));
end;

{{#all.strings}}
{{>strings/WriteUnit.inc}}

{{#all.receiver}}
{{value}}

{{/all.receiver}}
{{#all.shower}}
{{value}}

{{/all.shower}}
{{/all.strings}}
{{#routines}}
{{procedure}}
procedure Answer{{number}};
{{#inputs}}
var {{name}}: {{pascal}};
{{/inputs}}
{{locals}}
{{route_locals}}
begin
  {{receive}}
  {{>body.inc}}
end;

{{/routines}}
procedure Answer(routine: LongInt);
begin
  case routine of
    -1: ;
{{#routines}}
    {{number}}: Answer{{number}};
{{/routines}}
  end;
end;

var
  count, done: LongInt;
begin
  {$ifdef FPC}
  // Unmasked, an overflow in one case is raised during the next.
  SetExceptionMask([Low(TFPUException)..High(TFPUException)]);
  {$endif}
  StartInput;
  WriteLn('@begin');
  Flush(Output);
  count := NextInteger;
  while count >= 0 do
  begin
    StartBatch;
    for done := 1 to count do Answer(NextRoutine);
    Write('@end ');
    WriteCount(count);
    WriteLn;
    Flush(Output);
    count := NextInteger;
  end;
end.
