procedure WriteBits(var x; size: LongInt);
var
  small: LongInt;
  wide: array[0..1] of Int64;
begin
  if size = 4 then
  begin
    Move(x, small, 4);
    WriteHex(small, 8);
  end
  else
  begin
    Move(x, wide, size);
    if size > 8 then WriteHex(wide[1], 4);
    WriteHex(wide[0], 16);
  end;
end;

procedure Send(var x; size: LongInt);
begin
  Write('#');
  WriteBits(x, size);
  WriteLn;
end;

procedure SendInteger(number: Int64; size: LongInt);
begin
  Write('#');
  WriteHex(number, 2 * size);
  WriteLn;
end;
