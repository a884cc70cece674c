// TensorFlow's data formats, and how its attributes make a window slide over images and volumes.

#ifndef TF_WINDOW_TD
#define TF_WINDOW_TD

include "tf/base.td"

def TF_DataFormatFunctions : ComputeFunctions<[{
  /// The axis of the channels in a format such as `NHWC` or `NCDHW`.
  fn channel_axis(data_format) { if data_format[1] == "C" { 1 } else { -1 } }

  /// The axes of a format in the order batch, spatial axes, channels.
  fn channels_last_order(data_format) {
    match data_format {
      "NHWC" => [0, 1, 2, 3],
      "NCHW" | "NCHW_VECT_C" => [0, 2, 3, 1],
      "NDHWC" => [0, 1, 2, 3, 4],
      "NCDHW" => [0, 2, 3, 4, 1],
    }
  }

  /// `entries`, which must have one for each axis in `order`, in that order. `what` names them.
  fn axis_entries(entries, order, what) {
    require(len(entries) == len(order), "{} must have {} entries, but is {}", what, len(order), entries);
    entries[order]
  }

  /// Sizes with the channels last, in the order of a format.
  fn sizes_in_format(sizes, data_format) {
    if data_format[1] == "C" { [sizes[0], sizes[-1], *sizes[1:-1]] } else { sizes }
  }

  /// `x`, which is in `data_format`, as `[batch, *spatial, channels]`.
  fn to_channels_last(x, data_format) {
    match data_format {
      "NHWC" => { x: [n, h, w, c]; x },
      "NDHWC" => { x: [n, d, h, w, c]; x },
      "NCHW" => { x: [n, c, h, w]; transpose(x, [0, 2, 3, 1]) },
      "NCDHW" => { x: [n, c, d, h, w]; transpose(x, [0, 2, 3, 4, 1]) },
      "NCHW_VECT_C" => { x: [n, groups, h, w, 4]; reshape(transpose(x, [0, 2, 3, 1, 4]), [n, h, w, groups * 4]) },
    }
  }

  /// Undoes `to_channels_last`.
  fn from_channels_last(x, data_format) {
    match data_format {
      "NHWC" | "NDHWC" => x,
      "NCHW" => transpose(x, [0, 3, 1, 2]),
      "NCDHW" => transpose(x, [0, 4, 1, 2, 3]),
      "NCHW_VECT_C" => { x: [n, h, w, c]; transpose(reshape(x, [n, h, w, c / 4, 4]), [0, 3, 1, 2, 4]) },
    }
  }
}]>;

// `sliding_axes` reads an op's attributes, and `window_geometry` applies them to sizes:
//
//   let axes = spatial_axes(sliding_axes(data_format, strides, padding, dilations, explicit_paddings));
//   let [counts, taps, strides, dilations, before, after] = window_geometry(axes, [h, w], [rows, columns]);
def TF_WindowFunctions : ComputeFunctions<[{
  /// A window's sizes or steps along every axis of a format, with the channels last.
  fn window_entries(entries, data_format, what) {
    require(entries > 0, "{} must be positive, but is {}", what, entries);
    axis_entries(entries, channels_last_order(data_format), what)
  }

  /// `[stride, dilation, [before, after]]` for every axis, with the channels last. `SAME` padding is `absent`, since
  /// it depends on the sizes.
  fn sliding_axes(data_format, strides, padding, dilations: absent, explicit_paddings: []) {
    let order = channels_last_order(data_format);
    let wanted = if padding == "EXPLICIT" { 2 * len(order) } else { 0 };
    require(len(explicit_paddings) == wanted,
            "{} padding takes {} `explicit_paddings`, not {}", padding, wanted, len(explicit_paddings));
    require(explicit_paddings >= 0, "`explicit_paddings` must not be negative, but is {}", explicit_paddings);
    zip(
      window_entries(strides, data_format, "`strides`"),
      if dilations == absent { repeat(1, len(order)) } else { window_entries(dilations, data_format, "`dilations`") },
      match padding {
        "SAME" => repeat(absent, len(order)),
        "VALID" => repeat([0, 0], len(order)),
        "EXPLICIT" => zip(explicit_paddings[0::2], explicit_paddings[1::2])[order],
      },
    )
  }

  /// Fails unless a window goes straight along one of the `sliding_axes`.
  fn require_straight(axis, what) {
    require(axis in [[1, 1, absent], [1, 1, [0, 0]]], "cannot stride, dilate or pad along the {}", what);
  }

  /// The `sliding_axes` without those of the batch and the channels, along which the window must go straight.
  fn spatial_axes(axes) {
    require_straight(axes[0], "batch");
    require_straight(axes[-1], "channels");
    axes[1:-1]
  }

  /// How a window of `taps` slides along `axes` of the sizes `dims`, as lists with an entry for each axis:
  /// `[counts, taps, strides, dilations, before, after]`, of which the first is the number of windows.
  fn window_geometry(axes, dims, taps) {
    zip(*[
      if amounts == absent {
        [ceil_div(dim, stride), size, stride, dilation, *same_padding(dim, size, stride, dilation)]
      } else {
        let [extent, room] = [window_extent(size, dilation), dim + sum(amounts)];
        // TensorFlow lets a window overhang by less than two strides, and then gives no output.
        require(extent < room + 2 * stride, "a window of {} does not fit {} elements", extent, room);
        [window_count(room, extent, stride), size, stride, dilation, *amounts]
      }
      for [[stride, dilation, amounts], dim, size] in zip(axes, dims, taps)
    ])
  }

  /// The `patches` of `[batch, *spatial, channels]` for a `window_geometry`.
  fn window_patches(x, geometry, fill: absent) {
    let [_, taps, strides, dilations, before, after] = geometry;
    patches(x, taps, strides, dilations, before, after, fill)
  }

  /// A list with `[batch, *windows, channels]` for each of the `taps` in `window_patches`, in order.
  fn each_tap(blocks, taps) {
    let [outer, channels] = [shape(blocks)[:len(taps) + 1], shape(blocks)[-1]];
    let starts = [[*(outer * 0), *(tap / row_major_strides(taps) % taps), 0] for tap in range(product(taps))];
    [reshape(slice(blocks, it, [*outer, *repeat(1, len(taps)), channels]), [*outer, channels]) for it in starts]
  }

  /// The reverse of `window_patches`: adds each tap to the place, in a tensor of `sizes`, where it would be read.
  fn overlap_add(blocks, geometry, sizes) {
    let [counts, taps, strides, dilations, before, after] = geometry;
    let [batch, *dims, channels] = sizes;
    if 0 in shape(blocks) { zeros(sizes, blocks) } else if taps == strides && all(dilations <= 1) {
      // The windows are tiles, so there is nothing to add.
      let order = [0];
      for axis in range(len(dims)) { order = [*order, 1 + axis, 1 + len(dims) + axis]; }
      let tiled = reshape(transpose(blocks, [*order, -1]), [batch, *(counts * taps), channels]);
      pad(tiled, [0, *-before, 0], [0, *(before + dims - counts * taps), 0])
    } else {
      let [windows, depth] = [product(counts), len(dims)];
      let blocks = pad(reshape(blocks, [batch, windows, *taps, channels]), 0, 0, between: [0, 0, *(dilations - 1), 0]);
      let starts = stack([iota(counts, axis) * stride for [axis, stride] in enumerate(strides)], -1);
      let starts = broadcast_to(reshape(starts, [windows, depth]), [batch, windows, depth]);
      let padded = zeros([batch, *(before + dims + after), channels], blocks);
      slice(scatter(padded, starts, blocks, add, batch_axes: 1), [0, *before, 0], sizes)
    }
  }

  /// Fails unless `gradient`, in `data_format`, fits a forward result of `sizes`, whose channels are last.
  fn require_like_forward(gradient, sizes, data_format) {
    let what = "the shapes of " + name(gradient) + " and of the forward result";
    agree(shape(gradient), sizes_in_format(sizes, data_format), what);
  }

  /// The sizes in a vector, which must not be negative.
  fn listed_sizes(vector) {
    vector: [_];
    let sizes = ints(vector);
    require(sizes >= 0, "{} must not be negative, but is {}", name(vector), sizes);
    sizes
  }
}]>;

#endif // TF_WINDOW_TD
