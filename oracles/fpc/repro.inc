{{#strings}}
{$codepage utf8}
{{/strings}}
program repro;
{$mode objfpc}{$H+}
{{#masks}}
{{#sysutils}}
uses SysUtils{$ifdef FPC}, Math{$endif};
{{/sysutils}}
{{^sysutils}}
{$ifdef FPC}uses Math;{$endif}
{{/sysutils}}
{{/masks}}
{{^masks}}
{{#sysutils}}
uses SysUtils;
{{/sysutils}}
{{/masks}}
{{#prelude}}
// The prelude
{{prelude}}
{{/prelude}}
{{#result.sends}}
{{>hex.inc}}
{{>send.inc}}
{{/result.sends}}
{{#shower}}
{{>hex.inc}}
{{>strings/WriteUnit.inc}}
{{shower}}
{{/shower}}
{{#reads_input}}
{{>skip.inc}}
{{/reads_input}}
{{procedure}}
{{#inputs}}
var {{name}}: {{pascal}};
{{/inputs}}
{{locals}}
{{route_locals}}
