// The bits of the case, and then those of the number 3, which show how the type is laid out. The
// spare room is for a type that is smaller than it should be.
Write('#');
{{load}}
WriteBits(box, {{bytes}});
three := 3;
box.spare := 0;
box.x := three;
Write(' ');
WriteBits(box, {{bytes}});
WriteLn;
