{{>compose.lua}}

{{prelude}}
{{#inputs}}
local {{name}} = {{built}}
{{/inputs}}
