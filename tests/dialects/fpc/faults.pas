// Faulty routines, which tests put in the place of those in SysUtils.
unit faults;
{$mode objfpc}{$H+}

interface

function NarrowBoxes(const pattern: AnsiString; const values: array of const): AnsiString;
function NarrowBoxesAmongOthers(const pattern: AnsiString; const values: array of const): AnsiString;
function FloatToStrOfDouble(x: Double): AnsiString;
function NegatingIntToStr(x: SmallInt): AnsiString;
procedure ValUpToJunk(s: AnsiString; out x: LongInt; out code: Integer);
procedure ValOfScaledZero(const s: AnsiString; out x: Double; out code: Integer);

implementation

uses SysUtils;

// The lowest value has no magnitude of its own type.
function NegatingIntToStr(x: SmallInt): AnsiString;
begin
  if x >= 0 then Exit(IntToStr(x));
  x := SmallInt(-x);
  Result := '-';
  if x > 0 then Result := Result + IntToStr(x);
end;

// Ignores junk, but only after a binary number.
procedure ValUpToJunk(s: AnsiString; out x: LongInt; out code: Integer);
begin
  Val(s, x, code);
  if (code > 2) and (s[1] = '%') then Val(Copy(s, 1, code - 1), x, code);
end;

// Looks at the size of the exponent before it looks at the digits.
procedure ValOfScaledZero(const s: AnsiString; out x: Double; out code: Integer);
begin
  Val(s, x, code);
  if (code = 0) and (x = 0) and (StrToIntDef(Copy(s, Pos('e', s) + 1, 9), 0) > 4000) and
    (Pos('e', s) > 0) and (s[1] = '0') then x := 1e300;
end;

// Boxes the real at `index` in four bytes, and reads eight. It must have been a Single.
function Overlaid(const pattern: AnsiString; const values: array of const; index: LongInt;
  above: Single): AnsiString;
var
  box: packed array[0..1] of Single;
  wide: Extended;
  copies: array of TVarRec;
  at: LongInt;
begin
  box[0] := values[index].VExtended^;
  box[1] := above;
  wide := PDouble(@box)^;
  SetLength(copies, Length(values));
  for at := 0 to High(values) do copies[at] := values[at];
  copies[index].VExtended := @wide;
  Result := Format(pattern, copies);
end;

function NarrowBoxes(const pattern: AnsiString; const values: array of const): AnsiString;
begin
  Result := Overlaid(pattern, values, Length(values) div 2, 0);
end;

// Wrong only if a real follows, which then becomes the high half.
function NarrowBoxesAmongOthers(const pattern: AnsiString; const values: array of const): AnsiString;
begin
  if (Length(values) = 3) and (values[2].VType = vtExtended) then
    Result := Overlaid(pattern, values, 1, values[2].VExtended^)
  else
    Result := Format(pattern, values);
end;

function FloatToStrOfDouble(x: Double): AnsiString;
begin
  Result := FloatToStr(x);
end;

end.
