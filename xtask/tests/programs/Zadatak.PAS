program MaxGcd;
var
  upTo: array[0..300000] of int64;
  n, k, a, top, g, x, quotients: int64;
  i: longint;
begin
  read(n, k);
  top := 0;
  for i := 1 to n do begin
    read(a);
    inc(upTo[a]);
    k := k + a;
    if a > top then top := a;
  end;
  for i := 1 to top do upTo[i] := upTo[i] + upTo[i - 1];
  g := k div n;
  repeat
    quotients := 0;
    x := 0;
    while x < top do begin
      quotients := quotients + n - upTo[x];
      x := x + g;
    end;
    if g * quotients <= k then break;
    g := k div quotients;
  until false;
  writeln(g);
end.
