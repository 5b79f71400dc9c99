procedure ShowUnit(code: LongInt);
begin
  WriteUnit(code);
  WriteLn;
end;
