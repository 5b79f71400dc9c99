{{>repro.inc}}
{{#x.filler}}
var {{x.filler}};
{{/x.filler}}
begin
{{#masks}}
  {$ifdef FPC}SetExceptionMask([exInvalidOp..exPrecision]);{$endif}
{{/masks}}
{{#inputs}}
  {{by_bits}}
{{/inputs}}
  {{>body.inc}}
end.
