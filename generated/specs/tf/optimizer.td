// Optimizers: each op takes one step, changing a variable and its slots together.

#ifndef TF_OPTIMIZER_TD
#define TF_OPTIMIZER_TD

include "tf/variable.td"

def TF_OptimizerFunctions : ComputeFunctions<[{
  /// A running average that keeps the share `decay` of `mean`.
  fn decayed(mean, x, decay) { mean + (x - mean) * (1 - decay) }

  /// `x`, moved toward zero by `amount` if that is positive, but not past it.
  fn shrunk(x, amount) { select(amount > 0, sign(x) * max(abs(x) - amount, 0), x) }

  /// Fails unless both strengths of regularisation are usable.
  fn check_strengths(l1, l2) {
    require(l1 >= 0, "`l1` must not be negative, but is {}", l1);
    require(l2 >= 0, "`l2` must not be negative, but is {}", l2);
  }

  /// The next `[var, accum, linear]` of FTRL. `pull` is the gradient with its shrinkage, and with `is_scaled`,
  /// `linear` is kept multiplied by `lr`.
  fn ftrl(var, accum, linear, grad, pull, lr, l1, l2, lr_power, is_scaled) {
    require(if is_scaled { lr >= 0 } else { lr > 0 }, "`lr` must be positive, but is {}", lr);
    require(lr_power <= 0, "`lr_power` must not be positive, but is {}", lr_power);
    check_strengths(l1, l2);
    let next = accum + grad * grad;
    // Each power gets a plan of its own, since the usual one is a root, which takes a fraction of the time.
    let is_root = value(lr_power) == -0.5;
    let [old, new] = [if is_root { sqrt(sum) } else { pow(sum, -lr_power) } for sum in [accum, next]];
    let [linear, l1, divisor] = if is_scaled {
      [linear + (pull * lr - (new - old) * var), l1 * lr, new + 2 * l2 * lr]
    } else {
      [linear + (pull - (new - old) / lr * var), l1, new / lr + 2 * l2]
    };
    [select(abs(linear) > l1, (l1 * sign(linear) - linear) / divisor, 0), next, linear]
  }
}]>;

class TF_Named<Type type, list<string> names> {
  dag operands = !dag(ins, !listsplat(type, !size(names)), names);
}

// The variables and the gradient have one shape, and the other inputs are scalars.
class TF_Step<list<string> variables, list<string> inputs, code step> {
  defvar whole = !tail(variables) # !filter(name, inputs, !or(!eq(name, "grad"), !eq(name, "delta")));
  defvar scalars = !filter(name, inputs, !and(!ne(name, "grad"), !ne(name, "delta")));
  code text = "\n  " # !interleave(!foreach(name, whole, name # ": shape(var);"), " ")
            # "\n  " # !interleave(!foreach(name, scalars, name # ": [];"), " ") # step;
}

// `variables` are changed. `inputs` have their element type, and `rest` comes after those.
class TF_ApplyOp<string name, string about, list<string> variables, list<string> inputs, dag rest, code step>
    : TF_Op<"ResourceApply" # name> {
  let summary = "One step of " # about # ".";
  let arguments = !con(TF_Named<TF_ResourceTensor, variables>.operands,
                       TF_Named<TF_NumberTensor, inputs>.operands, rest);
  let derived = (ins ElementTypeOf<inputs>:$T);
  let compute = TF_Step<variables, inputs, step>.text;
  // For the sparse form of the op.
  list<string> variableNames = variables;
  code stepText = step;
}

// The op for resource variables, and the one for references.
multiclass TF_Optimizer<string about, list<string> variables, list<string> inputs, dag rest, code step> {
  def "TF_ResourceApply" # NAME # "Op" : TF_ApplyOp<NAME, about, variables, inputs, rest, step>;

  def "TF_Apply" # NAME # "Op" : TF_Op<"Apply" # NAME, [ActsUnregistered]> {
    let summary = "`ResourceApply" # NAME # "` through references. It gives `var`.";
    let arguments = !con(TF_Named<TF_NumberTensor, variables # inputs>.operands, rest);
    let results = (outs TF_NumberTensor:$out);
    let derived = (ins ElementTypeOf<variables # inputs # ["out"]>:$T);
    let compute = TF_Step<variables, inputs, step>.text # "  var";
  }
}

class TF_Flag<string name, string value> {
  dag attributes = !con(TF_Locking<>.attribute, !dag(ins, [TF_Default<BoolAttr, value>], [name]));
}

defvar TF_Plain = TF_Locking<>.attribute;
defvar TF_Nesterov = TF_Flag<"use_nesterov", "false">.attributes;
defvar TF_UpdateSlots = TF_Flag<"update_slots", "true">.attributes;
defvar TF_LinearByLr = TF_Flag<"multiply_linear_by_lr", "false">.attributes;
defvar TF_AdamInputs = ["beta1_power", "beta2_power", "lr", "beta1", "beta2", "epsilon", "grad"];

defm GradientDescent : TF_Optimizer<"plain gradient descent", ["var"], ["alpha", "delta"], TF_Plain, [{
  var -= delta * alpha;
}]>;

defm ProximalGradientDescent : TF_Optimizer<"gradient descent with L1 and L2 shrinkage",
    ["var"], ["alpha", "l1", "l2", "delta"], TF_Plain, [{
  var = shrunk(var - delta * alpha, alpha * l1) / (1 + l2 * alpha);
}]>;

defm Momentum : TF_Optimizer<"gradient descent with momentum",
    ["var", "accum"], ["lr", "grad", "momentum"], TF_Nesterov, [{
  accum = accum * momentum + grad;
  var -= if use_nesterov { grad * lr + accum * momentum * lr } else { accum * lr };
}]>;

def TF_ResourceApplyKerasMomentumOp : TF_ApplyOp<"KerasMomentum",
    "gradient descent with a momentum that includes the rate",
    ["var", "accum"], ["lr", "grad", "momentum"], TF_Nesterov, [{
  accum = accum * momentum - grad * lr;
  var += if use_nesterov { accum * momentum - grad * lr } else { accum };
}]>;

defm Adadelta : TF_Optimizer<"Adadelta",
    ["var", "accum", "accum_update"], ["lr", "rho", "epsilon", "grad"], TF_Plain, [{
  accum = accum * rho + grad * grad * (1 - rho);
  let step = sqrt(accum_update + epsilon) * rsqrt(accum + epsilon) * grad;
  var -= step * lr;
  accum_update = accum_update * rho + step * step * (1 - rho);
}]>;

defm Adagrad : TF_Optimizer<"Adagrad", ["var", "accum"], ["lr", "grad"], TF_UpdateSlots, [{
  if update_slots { accum += grad * grad; }
  var -= grad * lr * rsqrt(accum);
}]>;

defm AdagradV2 : TF_Optimizer<"Adagrad with `epsilon` in its divisor",
    ["var", "accum"], ["lr", "epsilon", "grad"], TF_UpdateSlots, [{
  if update_slots { accum += grad * grad; }
  var -= grad * lr / (sqrt(accum) + epsilon);
}]>;

defm ProximalAdagrad : TF_Optimizer<"Adagrad with L1 and L2 shrinkage",
    ["var", "accum"], ["lr", "l1", "l2", "grad"], TF_Plain, [{
  require(lr > 0, "`lr` must be positive, but is {}", lr);
  check_strengths(l1, l2);
  accum += grad * grad;
  let rate = lr * rsqrt(accum);
  var = shrunk(var - grad * rate, rate * l1) / (1 + l2 * rate);
}]>;

defm AdagradDA : TF_Optimizer<"Adagrad with dual averaging",
    ["var", "gradient_accumulator", "gradient_squared_accumulator"], ["grad", "lr", "l1", "l2"],
    !con((ins TF_Int64Tensor:$global_step), TF_Plain), [{
  global_step: [];
  let steps = cast(global_step, var);
  gradient_accumulator += grad;
  gradient_squared_accumulator += grad * grad;
  var = lr * -shrunk(gradient_accumulator, steps * l1) / (l2 * steps * lr + sqrt(gradient_squared_accumulator));
}]>;

defm Adam : TF_Optimizer<"Adam", ["var", "m", "v"], TF_AdamInputs, TF_Nesterov, [{
  m = decayed(m, grad, beta1);
  v = decayed(v, grad * grad, beta2);
  let heading = if use_nesterov { grad * (1 - beta1) + beta1 * m } else { m };
  var -= heading * (lr * sqrt(1 - beta2_power) / (1 - beta1_power)) / (sqrt(v) + epsilon);
}]>;

def TF_ResourceApplyAdamWithAmsgradOp : TF_ApplyOp<"AdamWithAmsgrad", "Adam that divides by the greatest `v` so far",
    ["var", "m", "v", "vhat"], TF_AdamInputs, TF_Plain, [{
  m = decayed(m, grad, beta1);
  v = decayed(v, grad * grad, beta2);
  vhat = max(vhat, v);
  var -= m * (lr * sqrt(1 - beta2_power) / (1 - beta1_power)) / (sqrt(vhat) + epsilon);
}]>;

defm AdaMax : TF_Optimizer<"AdaMax",
    ["var", "m", "v"], ["beta1_power", "lr", "beta1", "beta2", "epsilon", "grad"], TF_Plain, [{
  m = decayed(m, grad, beta1);
  v = max(beta2 * v, abs(grad));
  var -= lr / (1 - beta1_power) * (m / (v + epsilon));
}]>;

defm RMSProp : TF_Optimizer<"RMSProp",
    ["var", "ms", "mom"], ["lr", "rho", "momentum", "epsilon", "grad"], TF_Plain, [{
  ms = decayed(ms, grad * grad, rho);
  mom = mom * momentum + grad * lr / sqrt(ms + epsilon);
  var -= mom;
}]>;

defm CenteredRMSProp : TF_Optimizer<"RMSProp that scales by the gradient's variance",
    ["var", "mg", "ms", "mom"], ["lr", "rho", "momentum", "epsilon", "grad"], TF_Plain, [{
  mg = decayed(mg, grad, rho);
  ms = decayed(ms, grad * grad, rho);
  mom = mom * momentum + grad * lr / sqrt(ms - mg * mg + epsilon);
  var -= mom;
}]>;

defm Ftrl : TF_Optimizer<"FTRL",
    ["var", "accum", "linear"], ["grad", "lr", "l1", "l2", "lr_power"], TF_LinearByLr, [{
  let next = ftrl(var, accum, linear, grad, grad, lr, l1, l2, lr_power, multiply_linear_by_lr);
  var = next[0]; accum = next[1]; linear = next[2];
}]>;

defm FtrlV2 : TF_Optimizer<"FTRL with L2 shrinkage of the gradient",
    ["var", "accum", "linear"], ["grad", "lr", "l1", "l2", "l2_shrinkage", "lr_power"], TF_LinearByLr, [{
  require(l2_shrinkage >= 0, "`l2_shrinkage` must not be negative, but is {}", l2_shrinkage);
  let pull = grad + 2 * l2_shrinkage * var;
  let next = ftrl(var, accum, linear, grad, pull, lr, l1, l2, lr_power, multiply_linear_by_lr);
  var = next[0]; accum = next[1]; linear = next[2];
}]>;

defm AddSign : TF_Optimizer<"AddSign", ["var", "m"], ["lr", "alpha", "sign_decay", "beta", "grad"], TF_Plain, [{
  m = m * beta + grad * (1 - beta);
  var -= lr * (alpha + sign_decay * sign(grad) * sign(m)) * grad;
}]>;

defm PowerSign : TF_Optimizer<"PowerSign", ["var", "m"], ["lr", "logbase", "sign_decay", "beta", "grad"], TF_Plain, [{
  m = m * beta + grad * (1 - beta);
  var -= lr * exp(logbase * sign_decay * sign(grad) * sign(m)) * grad;
}]>;

#endif // TF_OPTIMIZER_TD
