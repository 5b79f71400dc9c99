{{^mark}}
Assign(lines, 'repro.txt');
Rewrite(lines);
WriteLn(lines, x{{line_end}});
WriteLn(lines, '7 7');
WriteLn(lines, '@');
Close(lines);
Assign(Input, 'repro.txt');
Reset(Input);
{{/mark}}
y := 0;
{$I-} {{call}} {$I+}
status := IOResult;
SkipToClose(unread);
if status <> 0 then
  WriteLn({{error_mark}}'I/O error ', status)
else
begin
  Write('#');
  {{result.put}}
  WriteLn(' unread=', unread);
end;
