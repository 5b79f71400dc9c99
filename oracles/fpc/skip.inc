// A text on a line of its own is closed by a line with numbers, and then by a line with an @.
// This counts the characters and line ends that were still unread before that.
procedure SkipToClose(var unread: LongInt);
var
  line: AnsiString;
begin
  unread := 0;
  ReadLn(line);
  while line <> '@' do
  begin
    unread := unread + Length(line) + 1;
    ReadLn(line);
  end;
end;
