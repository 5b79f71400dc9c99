// Without Length, so that a fault there is not taken for one in what made the string.
procedure ShowUnicodeString(r: UnicodeString);
begin
  while r <> '' do
  begin
    WriteUnit(Ord(r[1]));
    Delete(r, 1, 1);
    if r <> '' then Write(' ');
  end;
  WriteLn;
end;
