// Sums of products of bytes.

def byte_products_to_dot : Rule<
  "c + the sum of (byte i of x) * (byte i of y) => dot4 x, y, c",
  (defs root:$dst, GIDefMatchData<"ByteDot">:$dot),
  (match (G_ADD i32:$dst, $x, $y),
         [{ return C.inVGPR(${dst}) && matchByteDot(C, ${dst}, ${dot}); }]),
  (apply [{ C.replace(${dst}, buildByteDot(C, ${dot})); }])>;
