procedure ShowUCS4Char(code: LongInt);
var
  c: UCS4Char;
begin
  c := UCS4Char(code);
  WriteLn('size ', SizeOf(c), ', ord ', Ord(c));
end;
