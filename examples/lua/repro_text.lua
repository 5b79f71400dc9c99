{{>repro_inputs.lua}}
local succeeded, result = pcall(function() return {{expression}} end)
print(succeeded and tostring(result) or "error")
