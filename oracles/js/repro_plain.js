var say = typeof print === "function" ? print : console.log;
{{prelude}}
{{#inputs}}
var {{name}} = {{literal}};
{{/inputs}}
try {
  say("" + ({{expression}}));
} catch (error) {
  say(error.name);
}
