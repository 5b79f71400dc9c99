// Bits leave as hex made by hand, which does not depend on how the subject prints an Int64.
procedure WriteHex(number: Int64; digits: LongInt);
var
  hex: AnsiString;
  index, digit: LongInt;
begin
  SetLength(hex, digits);
  for index := digits downto 1 do
  begin
    digit := number and 15;
    if digit < 10 then hex[index] := Chr(48 + digit) else hex[index] := Chr(55 + digit);
    number := number shr 4;
  end;
  Write(hex);
end;
