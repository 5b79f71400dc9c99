{{setup}}
{{#raises}}
try
  {{code}}
except
  on failure: Exception do WriteLn({{error_mark}}failure.ClassName);
end;
{{/raises}}
{{^raises}}
{{code}}
{{/raises}}
{{cleanup}}
