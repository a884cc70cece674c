// QuantizedMatMul/1
// run: main
// input: dense<[[67, 149, 162, 132, 248], [80, 251, 10, 169, 37], [175, 21, 91, 152, 160]]> : tensor<3x5xui8>
// input: dense<[[205, 49, 117, 33], [87, 174, 221, 70], [173, 203, 19, 115], [16, 71, 130, 99], [106, 6, 96, 68]]> : tensor<5x4xui8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// input: dense<-0.71> : tensor<f32>
// input: dense<0.4> : tensor<f32>
// expect: dense<[[-22418, -25951, -20412, -28381], [-24556, -2668, 19710, -14584], [-6788, -30535, -17344, -20029]]> : tensor<3x4xi32>
// expect: dense<-153964.9> : tensor<f32>
// expect: dense<153964.9> : tensor<f32>
func.func @main(%arg0: tensor<3x5xui8>, %arg1: tensor<5x4xui8>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<3x4xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xui8>) -> (tensor<3x5x!tf_type.quint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<5x4xui8>) -> (tensor<5x4x!tf_type.quint8>)
  %2:3 = "tf.QuantizedMatMul"(%0, %1, %arg2, %arg3, %arg4, %arg5) : (tensor<3x5x!tf_type.quint8>, tensor<5x4x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<3x4x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<3x4x!tf_type.qint32>) -> (tensor<3x4xi32>)
  return %3, %2#1, %2#2 : tensor<3x4xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedMatMul/2
// run: main
// input: dense<[[67, 80, 175], [149, 251, 21], [162, 10, 91], [132, 169, 152], [248, 37, 160]]> : tensor<5x3xui8>
// input: dense<[[205, 87, 173, 16, 106], [49, 174, 203, 71, 6], [117, 221, 19, 130, 96], [33, 70, 115, 99, 68]]> : tensor<4x5xui8>
// input: dense<0.5> : tensor<f32>
// input: dense<3.1> : tensor<f32>
// input: dense<-2.2> : tensor<f32>
// input: dense<-0.3> : tensor<f32>
// expect: dense<[[-183998, -198283, -182504, -215817], [-158284, -147148, -114530, -174168], [-147380, -181879, -158448, -186477]]> : tensor<3x4xi32>
// expect: dense<-163146.0> : tensor<f32>
// expect: dense<163146.0> : tensor<f32>
func.func @main(%arg0: tensor<5x3xui8>, %arg1: tensor<4x5xui8>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<3x4xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<5x3xui8>) -> (tensor<5x3x!tf_type.quint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<4x5xui8>) -> (tensor<4x5x!tf_type.quint8>)
  %2:3 = "tf.QuantizedMatMul"(%0, %1, %arg2, %arg3, %arg4, %arg5) {transpose_a = true, transpose_b = true} : (tensor<5x3x!tf_type.quint8>, tensor<4x5x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<3x4x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<3x4x!tf_type.qint32>) -> (tensor<3x4xi32>)
  return %3, %2#1, %2#2 : tensor<3x4xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedMatMul/3
// run: main
// input: dense<[[72, 242, 189, 123, 36, 111, 185, 217, 32, 241, 87, 49, 32, 194, 75, 232, 175, 105, 110, 174, 36, 135, 181, 230, 48, 11, 169, 239, 114, 164, 68, 115], [41, 179, 132, 230, 88, 209, 27, 107, 10, 89, 154, 94, 245, 139, 122, 108, 74, 214, 32, 99, 220, 243, 97, 166, 64, 111, 183, 194, 46, 119, 52, 192], [150, 15, 243, 34, 207, 60, 100, 202, 237, 147, 247, 131, 196, 224, 74, 167, 192, 146, 223, 130, 92, 60, 52, 32, 167, 59, 146, 244, 107, 34, 228, 225], [182, 109, 166, 228, 89, 11, 5, 205, 170, 87, 112, 82, 63, 75, 121, 130, 41, 49, 153, 21, 250, 103, 207, 54, 74, 67, 195, 105, 10, 250, 65, 159]]> : tensor<4x32xui8>
// input: dense<[[225, 55, 242, 190, 245, 153, 218, 239], [232, 151, 167, 199, 230, 196, 52, 21], [232, 137, 48, 224, 220, 23, 74, 104], [6, 218, 167, 199, 104, 178, 129, 152], [5, 60, 145, 94, 216, 166, 165, 224], [85, 185, 102, 54, 99, 70, 31, 155], [226, 212, 101, 25, 14, 14, 237, 146], [195, 175, 32, 155, 244, 229, 2, 35], [236, 151, 170, 119, 109, 84, 110, 125], [205, 132, 61, 252, 88, 186, 237, 181], [136, 55, 48, 240, 169, 207, 59, 98], [133, 164, 65, 57, 196, 212, 46, 161], [40, 239, 176, 116, 30, 235, 76, 70], [117, 69, 161, 85, 220, 30, 242, 26], [74, 90, 112, 117, 219, 144, 190, 91], [150, 25, 187, 195, 36, 245, 89, 130], [242, 182, 157, 231, 249, 67, 234, 32], [66, 251, 185, 119, 192, 221, 68, 43], [110, 221, 175, 2, 66, 63, 74, 51], [7, 223, 22, 164, 14, 61, 169, 144], [126, 107, 189, 72, 23, 212, 39, 19], [86, 139, 219, 110, 120, 2, 177, 67], [193, 94, 30, 168, 152, 56, 97, 219], [95, 58, 132, 18, 213, 150, 178, 53], [229, 147, 130, 74, 52, 68, 178, 47], [134, 250, 143, 226, 201, 204, 53, 64], [100, 65, 137, 240, 21, 67, 216, 209], [89, 131, 105, 167, 97, 236, 96, 96], [165, 157, 125, 220, 167, 181, 106, 246], [26, 124, 159, 108, 55, 60, 83, 12], [24, 46, 93, 60, 238, 214, 200, 95], [247, 104, 141, 225, 194, 105, 242, 189]]> : tensor<32x8xui8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// input: dense<-0.71> : tensor<f32>
// input: dense<0.4> : tensor<f32>
// expect: dense<[[-16134, -64154, -90186, 3099, -41669, -70893, -31034, -100453], [-110543, -25848, -29332, -17233, -56170, -11772, -87661, -118506], [-30643, -76822, -87582, -27275, -24510, -42510, -46397, -101680], [-23805, -67446, -19274, 6138, -40411, -28827, -71585, -63828]]> : tensor<4x8xi32>
// expect: dense<-153964.9> : tensor<f32>
// expect: dense<153964.9> : tensor<f32>
func.func @main(%arg0: tensor<4x32xui8>, %arg1: tensor<32x8xui8>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<4x8xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<4x32xui8>) -> (tensor<4x32x!tf_type.quint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<32x8xui8>) -> (tensor<32x8x!tf_type.quint8>)
  %2:3 = "tf.QuantizedMatMul"(%0, %1, %arg2, %arg3, %arg4, %arg5) : (tensor<4x32x!tf_type.quint8>, tensor<32x8x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<4x8x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<4x8x!tf_type.qint32>) -> (tensor<4x8xi32>)
  return %3, %2#1, %2#2 : tensor<4x8xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedConv2D/1
// run: main
// input: dense<[[[[242, 246, 26], [140, 211, 132], [198, 95, 218], [42, 207, 53], [98, 158, 117]], [[177, 35, 182], [90, 180, 153], [82, 72, 152], [15, 32, 128], [18, 91, 41]], [[17, 70, 85], [23, 214, 191], [239, 27, 44], [172, 224, 242], [16, 204, 194]], [[181, 166, 251], [175, 218, 236], [137, 133, 68], [80, 192, 60], [88, 98, 4]]], [[[23, 45, 14], [227, 46, 147], [0, 237, 152], [29, 244, 95], [103, 45, 174]], [[168, 22, 151], [176, 251, 89], [58, 84, 226], [221, 235, 230], [119, 161, 106]], [[121, 97, 18], [131, 46, 151], [32, 69, 29], [246, 147, 144], [168, 186, 84]], [[223, 73, 206], [219, 153, 246], [87, 92, 137], [156, 116, 17], [140, 220, 215]]]]> : tensor<2x4x5x3xui8>
// input: dense<[[[[55, 179, 105, 155], [144, 130, 92, 143], [234, 240, 206, 8]], [[138, 228, 126, 123], [130, 128, 191, 185], [195, 156, 95, 225]]], [[[27, 0, 217, 214], [180, 9, 215, 132], [5, 48, 219, 234]], [[55, 109, 238, 147], [91, 31, 151, 249], [68, 46, 133, 212]]], [[[253, 162, 33, 247], [238, 107, 121, 245], [126, 207, 180, 44]], [[51, 15, 235, 208], [128, 92, 186, 21], [123, 27, 124, 32]]]]> : tensor<3x2x3x4xui8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// input: dense<-0.71> : tensor<f32>
// input: dense<0.4> : tensor<f32>
// expect: dense<[[[[-38100, -85076, 7007, -18828], [-38819, -73453, 10483, 1031], [-36727, -39956, 5056, 14134], [-3200, -8395, 11032, -13881], [-10429, -21916, 14042, 1600]], [[-83975, -67336, -16345, -9890], [-36373, -44537, -726, 10685], [-24054, -43518, -12697, -39614], [18644, -6655, -37425, -28427], [13099, 11211, -4980, -22530]], [[-23212, -52320, -23406, -34713], [-8047, -31647, 4242, -20000], [-37002, -63391, -1080, 16718], [-27266, -82252, 25159, 42562], [1195, -30877, 7347, 18454]], [[-67038, -101087, 23215, 44728], [-36575, -48344, 18719, -14415], [-32342, -27842, -12945, 24035], [9476, -9620, -3106, -23495], [23543, 7954, -3002, -25276]]], [[[-18973, -11410, 3622, -35426], [-23655, -78521, -26721, 31978], [-40462, -87221, 14770, -42360], [8371, -44671, -12598, -11812], [-10101, -13045, -3337, 15894]], [[-46777, -56480, -4448, 43778], [-28182, -43227, 1949, 7341], [-80982, -110150, 30224, 11059], [-42532, -106170, -5772, 19689], [12337, -19293, -2936, 2833]], [[-34185, -43321, -6588, -42691], [-8133, -14820, -43124, -602], [-14131, -892, 8144, -13710], [-65246, -98803, -2691, -24949], [-4003, -33520, -7871, -4066]], [[-83181, -74608, 5097, 39271], [-51450, -57245, 26746, 8179], [-17744, -8016, 4138, 10207], [-50016, -41499, -10943, 2525], [-38677, -49019, 5698, 4769]]]]> : tensor<2x4x5x4xi32>
// expect: dense<-153964.9> : tensor<f32>
// expect: dense<153964.9> : tensor<f32>
func.func @main(%arg0: tensor<2x4x5x3xui8>, %arg1: tensor<3x2x3x4xui8>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<2x4x5x4xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<2x4x5x3xui8>) -> (tensor<2x4x5x3x!tf_type.quint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<3x2x3x4xui8>) -> (tensor<3x2x3x4x!tf_type.quint8>)
  %2:3 = "tf.QuantizedConv2D"(%0, %1, %arg2, %arg3, %arg4, %arg5) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<2x4x5x3x!tf_type.quint8>, tensor<3x2x3x4x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<2x4x5x4x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<2x4x5x4x!tf_type.qint32>) -> (tensor<2x4x5x4xi32>)
  return %3, %2#1, %2#2 : tensor<2x4x5x4xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedConv2D/2
// run: main
// input: dense<[[[[242, 246, 26], [140, 211, 132], [198, 95, 218], [42, 207, 53], [98, 158, 117]], [[177, 35, 182], [90, 180, 153], [82, 72, 152], [15, 32, 128], [18, 91, 41]], [[17, 70, 85], [23, 214, 191], [239, 27, 44], [172, 224, 242], [16, 204, 194]], [[181, 166, 251], [175, 218, 236], [137, 133, 68], [80, 192, 60], [88, 98, 4]]], [[[23, 45, 14], [227, 46, 147], [0, 237, 152], [29, 244, 95], [103, 45, 174]], [[168, 22, 151], [176, 251, 89], [58, 84, 226], [221, 235, 230], [119, 161, 106]], [[121, 97, 18], [131, 46, 151], [32, 69, 29], [246, 147, 144], [168, 186, 84]], [[223, 73, 206], [219, 153, 246], [87, 92, 137], [156, 116, 17], [140, 220, 215]]]]> : tensor<2x4x5x3xui8>
// input: dense<[[[[55, 179, 105, 155], [144, 130, 92, 143], [234, 240, 206, 8]], [[138, 228, 126, 123], [130, 128, 191, 185], [195, 156, 95, 225]]], [[[27, 0, 217, 214], [180, 9, 215, 132], [5, 48, 219, 234]], [[55, 109, 238, 147], [91, 31, 151, 249], [68, 46, 133, 212]]], [[[253, 162, 33, 247], [238, 107, 121, 245], [126, 207, 180, 44]], [[51, 15, 235, 208], [128, 92, 186, 21], [123, 27, 124, 32]]]]> : tensor<3x2x3x4xui8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// input: dense<-0.71> : tensor<f32>
// input: dense<0.4> : tensor<f32>
// expect: dense<[[[[-83975, -67336, -16345, -9890], [-24054, -43518, -12697, -39614]]], [[[-46777, -56480, -4448, 43778], [-80982, -110150, 30224, 11059]]]]> : tensor<2x1x2x4xi32>
// expect: dense<-153964.9> : tensor<f32>
// expect: dense<153964.9> : tensor<f32>
func.func @main(%arg0: tensor<2x4x5x3xui8>, %arg1: tensor<3x2x3x4xui8>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<2x1x2x4xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<2x4x5x3xui8>) -> (tensor<2x4x5x3x!tf_type.quint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<3x2x3x4xui8>) -> (tensor<3x2x3x4x!tf_type.quint8>)
  %2:3 = "tf.QuantizedConv2D"(%0, %1, %arg2, %arg3, %arg4, %arg5) {strides = [1, 2, 2, 1], padding = "VALID"} : (tensor<2x4x5x3x!tf_type.quint8>, tensor<3x2x3x4x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<2x1x2x4x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<2x1x2x4x!tf_type.qint32>) -> (tensor<2x1x2x4xi32>)
  return %3, %2#1, %2#2 : tensor<2x1x2x4xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedConv2D/3
// run: main
// input: dense<[[[[242, 246, 26], [140, 211, 132], [198, 95, 218], [42, 207, 53], [98, 158, 117]], [[177, 35, 182], [90, 180, 153], [82, 72, 152], [15, 32, 128], [18, 91, 41]], [[17, 70, 85], [23, 214, 191], [239, 27, 44], [172, 224, 242], [16, 204, 194]], [[181, 166, 251], [175, 218, 236], [137, 133, 68], [80, 192, 60], [88, 98, 4]]], [[[23, 45, 14], [227, 46, 147], [0, 237, 152], [29, 244, 95], [103, 45, 174]], [[168, 22, 151], [176, 251, 89], [58, 84, 226], [221, 235, 230], [119, 161, 106]], [[121, 97, 18], [131, 46, 151], [32, 69, 29], [246, 147, 144], [168, 186, 84]], [[223, 73, 206], [219, 153, 246], [87, 92, 137], [156, 116, 17], [140, 220, 215]]]]> : tensor<2x4x5x3xui8>
// input: dense<[[[[55, 179, 105, 155], [144, 130, 92, 143], [234, 240, 206, 8]], [[138, 228, 126, 123], [130, 128, 191, 185], [195, 156, 95, 225]]], [[[27, 0, 217, 214], [180, 9, 215, 132], [5, 48, 219, 234]], [[55, 109, 238, 147], [91, 31, 151, 249], [68, 46, 133, 212]]], [[[253, 162, 33, 247], [238, 107, 121, 245], [126, 207, 180, 44]], [[51, 15, 235, 208], [128, 92, 186, 21], [123, 27, 124, 32]]]]> : tensor<3x2x3x4xui8>
// input: dense<0.5> : tensor<f32>
// input: dense<3.1> : tensor<f32>
// input: dense<-2.2> : tensor<f32>
// input: dense<-0.3> : tensor<f32>
// expect: dense<[[[[-607751, -632968, -459993, -459042], [-525126, -586446, -433641, -466062], [-195037, -219965, -196988, -210186]], [[-466970, -503323, -291469, -264964], [-404686, -402490, -300041, -258069], [-137617, -158198, -111810, -155588]]], [[[-505741, -557300, -383284, -340562], [-613206, -684230, -421872, -446541], [-223387, -278057, -222532, -212411]], [[-464237, -457968, -290711, -251545], [-344416, -336992, -237286, -226225], [-253825, -269159, -157098, -179531]]]]> : tensor<2x2x3x4xi32>
// expect: dense<-163146.0> : tensor<f32>
// expect: dense<163146.0> : tensor<f32>
func.func @main(%arg0: tensor<2x4x5x3xui8>, %arg1: tensor<3x2x3x4xui8>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<2x2x3x4xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<2x4x5x3xui8>) -> (tensor<2x4x5x3x!tf_type.quint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<3x2x3x4xui8>) -> (tensor<3x2x3x4x!tf_type.quint8>)
  %2:3 = "tf.QuantizedConv2D"(%0, %1, %arg2, %arg3, %arg4, %arg5) {strides = [1, 2, 2, 1], padding = "SAME"} : (tensor<2x4x5x3x!tf_type.quint8>, tensor<3x2x3x4x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<2x2x3x4x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<2x2x3x4x!tf_type.qint32>) -> (tensor<2x2x3x4xi32>)
  return %3, %2#1, %2#2 : tensor<2x2x3x4xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedAdd/1
// run: main
// input: dense<[[67, 149, 162, 132, 248], [80, 251, 10, 169, 37], [175, 21, 91, 152, 160]]> : tensor<3x5xui8>
// input: dense<[[217, 184, 250, 57, 24], [183, 48, 157, 161, 232], [183, 167, 109, 196, 116]]> : tensor<3x5xui8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// input: dense<-0.71> : tensor<f32>
// input: dense<0.4> : tensor<f32>
// expect: dense<[[1785, 56374, 79061, 18690, 98609], [4772, 105572, -52500, 66743, -17610], [75547, -42335, -1611, 60973, 51173]]> : tensor<3x5xi32>
// expect: dense<-47513.6> : tensor<f32>
// expect: dense<47513.6> : tensor<f32>
func.func @main(%arg0: tensor<3x5xui8>, %arg1: tensor<3x5xui8>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<3x5xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xui8>) -> (tensor<3x5x!tf_type.quint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<3x5xui8>) -> (tensor<3x5x!tf_type.quint8>)
  %2:3 = "tf.QuantizedAdd"(%0, %1, %arg2, %arg3, %arg4, %arg5) : (tensor<3x5x!tf_type.quint8>, tensor<3x5x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<3x5x!tf_type.qint32>) -> (tensor<3x5xi32>)
  return %3, %2#1, %2#2 : tensor<3x5xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedAdd/2
// run: main
// input: dense<[[67, 149, 162, 132, 248], [80, 251, 10, 169, 37], [175, 21, 91, 152, 160]]> : tensor<3x5xui8>
// input: dense<[11, 246, 80, 110, 25]> : tensor<5xui8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// input: dense<-0.71> : tensor<f32>
// input: dense<0.4> : tensor<f32>
// expect: dense<[[-38797, 68588, 45571, 29131, 98806], [-29112, 144578, -67669, 56696, -58389], [41663, -26772, -7324, 44031, 33246]]> : tensor<3x5xi32>
// expect: dense<-47513.6> : tensor<f32>
// expect: dense<47513.6> : tensor<f32>
func.func @main(%arg0: tensor<3x5xui8>, %arg1: tensor<5xui8>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<3x5xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xui8>) -> (tensor<3x5x!tf_type.quint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<5xui8>) -> (tensor<5x!tf_type.quint8>)
  %2:3 = "tf.QuantizedAdd"(%0, %1, %arg2, %arg3, %arg4, %arg5) : (tensor<3x5x!tf_type.quint8>, tensor<5x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<3x5x!tf_type.qint32>) -> (tensor<3x5xi32>)
  return %3, %2#1, %2#2 : tensor<3x5xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedAdd/3
// run: main
// input: dense<[245]> : tensor<1xui8>
// input: dense<[[67, 149, 162, 132, 248], [80, 251, 10, 169, 37], [175, 21, 91, 152, 160]]> : tensor<3x5xui8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// input: dense<-0.71> : tensor<f32>
// input: dense<0.4> : tensor<f32>
// expect: dense<[[104705, 120859, 123420, 117510, 140362], [107266, 140953, 93476, 124799, 98795], [125981, 95643, 109433, 121450, 123026]]> : tensor<3x5xi32>
// expect: dense<-47513.6> : tensor<f32>
// expect: dense<47513.6> : tensor<f32>
func.func @main(%arg0: tensor<1xui8>, %arg1: tensor<3x5xui8>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<3x5xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<1xui8>) -> (tensor<1x!tf_type.quint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<3x5xui8>) -> (tensor<3x5x!tf_type.quint8>)
  %2:3 = "tf.QuantizedAdd"(%0, %1, %arg2, %arg3, %arg4, %arg5) : (tensor<1x!tf_type.quint8>, tensor<3x5x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<3x5x!tf_type.qint32>) -> (tensor<3x5xi32>)
  return %3, %2#1, %2#2 : tensor<3x5xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedAdd/4
// run: main
// input: dense<[[67, 149, 162, 132, 248], [80, 251, 10, 169, 37], [175, 21, 91, 152, 160]]> : tensor<3x5xui8>
// input: dense<243> : tensor<ui8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// input: dense<-0.71> : tensor<f32>
// input: dense<0.4> : tensor<f32>
// expect: dense<[[6844, 67934, 77619, 55269, 141689], [16529, 143924, -35621, 82834, -15506], [87304, -27426, 24724, 70169, 76129]]> : tensor<3x5xi32>
// expect: dense<-47513.6> : tensor<f32>
// expect: dense<47513.6> : tensor<f32>
func.func @main(%arg0: tensor<3x5xui8>, %arg1: tensor<ui8>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<3x5xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xui8>) -> (tensor<3x5x!tf_type.quint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<ui8>) -> (tensor<!tf_type.quint8>)
  %2:3 = "tf.QuantizedAdd"(%0, %1, %arg2, %arg3, %arg4, %arg5) : (tensor<3x5x!tf_type.quint8>, tensor<!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<3x5x!tf_type.qint32>) -> (tensor<3x5xi32>)
  return %3, %2#1, %2#2 : tensor<3x5xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedAdd/5
// run: main
// input: dense<[[67, 149, 162, 132, 248], [80, 251, 10, 169, 37], [175, 21, 91, 152, 160]]> : tensor<3x5xui8>
// input: dense<[[67, 149, 162, 132, 248], [80, 251, 10, 169, 37], [175, 21, 91, 152, 160]]> : tensor<3x5xui8>
// input: dense<0.5> : tensor<f32>
// input: dense<3.1> : tensor<f32>
// input: dense<-2.2> : tensor<f32>
// input: dense<-0.3> : tensor<f32>
// expect: dense<[[-21832, 39340, 49038, 26658, 113194], [-12134, 115432, -64354, 54260, -44212], [58736, -56148, -3928, 41578, 47546]]> : tensor<3x5xi32>
// expect: dense<-50790.4> : tensor<f32>
// expect: dense<50790.4> : tensor<f32>
func.func @main(%arg0: tensor<3x5xui8>, %arg1: tensor<3x5xui8>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<3x5xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xui8>) -> (tensor<3x5x!tf_type.quint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<3x5xui8>) -> (tensor<3x5x!tf_type.quint8>)
  %2:3 = "tf.QuantizedAdd"(%0, %1, %arg2, %arg3, %arg4, %arg5) : (tensor<3x5x!tf_type.quint8>, tensor<3x5x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<3x5x!tf_type.qint32>) -> (tensor<3x5xi32>)
  return %3, %2#1, %2#2 : tensor<3x5xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedMul/1
// run: main
// input: dense<[[67, 149, 162, 132, 248], [80, 251, 10, 169, 37], [175, 21, 91, 152, 160]]> : tensor<3x5xui8>
// input: dense<[[217, 184, 250, 57, 24], [183, 48, 157, 161, 232], [183, 167, 109, 196, 116]]> : tensor<3x5xui8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// input: dense<-0.71> : tensor<f32>
// input: dense<0.4> : tensor<f32>
// expect: dense<[[-648, 1470, 7221, -5618, -23491], [20, -19780, 414, -180, -2898], [1920, -232, -648, 2409, -3807]]> : tensor<3x5xi32>
// expect: dense<-153964.9> : tensor<f32>
// expect: dense<153964.9> : tensor<f32>
func.func @main(%arg0: tensor<3x5xui8>, %arg1: tensor<3x5xui8>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<3x5xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xui8>) -> (tensor<3x5x!tf_type.quint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<3x5xui8>) -> (tensor<3x5x!tf_type.quint8>)
  %2:3 = "tf.QuantizedMul"(%0, %1, %arg2, %arg3, %arg4, %arg5) : (tensor<3x5x!tf_type.quint8>, tensor<3x5x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<3x5x!tf_type.qint32>) -> (tensor<3x5xi32>)
  return %3, %2#1, %2#2 : tensor<3x5xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedMul/2
// run: main
// input: dense<[[67, 149, 162, 132, 248], [80, 251, 10, 169, 37], [175, 21, 91, 152, 160]]> : tensor<3x5xui8>
// input: dense<[11, 246, 80, 110, 25]> : tensor<5xui8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// input: dense<-0.71> : tensor<f32>
// input: dense<0.4> : tensor<f32>
// expect: dense<[[1824, 5810, -6889, -2809, -23322], [-152, 14276, 5727, -4770, 5796], [-14592, -4814, -996, -3869, -11178]]> : tensor<3x5xi32>
// expect: dense<-153964.9> : tensor<f32>
// expect: dense<153964.9> : tensor<f32>
func.func @main(%arg0: tensor<3x5xui8>, %arg1: tensor<5xui8>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<3x5xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xui8>) -> (tensor<3x5x!tf_type.quint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<5xui8>) -> (tensor<5x!tf_type.quint8>)
  %2:3 = "tf.QuantizedMul"(%0, %1, %arg2, %arg3, %arg4, %arg5) : (tensor<3x5x!tf_type.quint8>, tensor<5x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<3x5x!tf_type.qint32>) -> (tensor<3x5xi32>)
  return %3, %2#1, %2#2 : tensor<3x5xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedMul/3
// run: main
// input: dense<[245]> : tensor<1xui8>
// input: dense<[[67, 149, 162, 132, 248], [80, 251, 10, 169, 37], [175, 21, 91, 152, 160]]> : tensor<3x5xui8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// input: dense<-0.71> : tensor<f32>
// input: dense<0.4> : tensor<f32>
// expect: dense<[[-15936, -2324, -166, -5146, 14110], [-13778, 14608, -25398, 996, -20916], [1992, -23572, -11952, -1826, -498]]> : tensor<3x5xi32>
// expect: dense<-153964.9> : tensor<f32>
// expect: dense<153964.9> : tensor<f32>
func.func @main(%arg0: tensor<1xui8>, %arg1: tensor<3x5xui8>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<3x5xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<1xui8>) -> (tensor<1x!tf_type.quint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<3x5xui8>) -> (tensor<3x5x!tf_type.quint8>)
  %2:3 = "tf.QuantizedMul"(%0, %1, %arg2, %arg3, %arg4, %arg5) : (tensor<1x!tf_type.quint8>, tensor<3x5x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<3x5x!tf_type.qint32>) -> (tensor<3x5xi32>)
  return %3, %2#1, %2#2 : tensor<3x5xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedMul/4
// run: main
// input: dense<[[67, 149, 162, 132, 248], [80, 251, 10, 169, 37], [175, 21, 91, 152, 160]]> : tensor<3x5xui8>
// input: dense<243> : tensor<ui8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// input: dense<-0.71> : tensor<f32>
// input: dense<0.4> : tensor<f32>
// expect: dense<[[-960, 5600, 6640, 4240, 13520], [80, 13760, -5520, 7200, -3360], [7680, -4640, 960, 5840, 6480]]> : tensor<3x5xi32>
// expect: dense<-153964.9> : tensor<f32>
// expect: dense<153964.9> : tensor<f32>
func.func @main(%arg0: tensor<3x5xui8>, %arg1: tensor<ui8>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<3x5xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xui8>) -> (tensor<3x5x!tf_type.quint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<ui8>) -> (tensor<!tf_type.quint8>)
  %2:3 = "tf.QuantizedMul"(%0, %1, %arg2, %arg3, %arg4, %arg5) : (tensor<3x5x!tf_type.quint8>, tensor<!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<3x5x!tf_type.qint32>) -> (tensor<3x5xi32>)
  return %3, %2#1, %2#2 : tensor<3x5xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedMul/5
// run: main
// input: dense<[[67, 149, 162, 132, 248], [80, 251, 10, 169, 37], [175, 21, 91, 152, 160]]> : tensor<3x5xui8>
// input: dense<[[67, 149, 162, 132, 248], [80, 251, 10, 169, 37], [175, 21, 91, 152, 160]]> : tensor<3x5xui8>
// input: dense<0.5> : tensor<f32>
// input: dense<3.1> : tensor<f32>
// input: dense<-2.2> : tensor<f32>
// input: dense<-0.3> : tensor<f32>
// expect: dense<[[-26448, -28908, -28063, -29503, -13959], [-27735, -13200, -16815, -27468, -22188], [-26880, -19180, -28560, -28743, -28215]]> : tensor<3x5xi32>
// expect: dense<-163146.0> : tensor<f32>
// expect: dense<163146.0> : tensor<f32>
func.func @main(%arg0: tensor<3x5xui8>, %arg1: tensor<3x5xui8>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<3x5xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xui8>) -> (tensor<3x5x!tf_type.quint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<3x5xui8>) -> (tensor<3x5x!tf_type.quint8>)
  %2:3 = "tf.QuantizedMul"(%0, %1, %arg2, %arg3, %arg4, %arg5) : (tensor<3x5x!tf_type.quint8>, tensor<3x5x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<3x5x!tf_type.qint32>) -> (tensor<3x5xi32>)
  return %3, %2#1, %2#2 : tensor<3x5xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedBiasAdd/1
// run: main
// input: dense<[[67, 149, 162, 132, 248], [80, 251, 10, 169, 37], [175, 21, 91, 152, 160]]> : tensor<3x5xui8>
// input: dense<[11, 246, 80, 110, 25]> : tensor<5xui8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// input: dense<-0.71> : tensor<f32>
// input: dense<0.4> : tensor<f32>
// expect: dense<[[-5111, 8299, 5426, 3373, 12076], [-3901, 17790, -8718, 6816, -7558], [4939, -3612, -1180, 5234, 3887]]> : tensor<3x5xi32>
// expect: dense<-380108.8> : tensor<f32>
// expect: dense<380108.8> : tensor<f32>
func.func @main(%arg0: tensor<3x5xui8>, %arg1: tensor<5xui8>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<3x5xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xui8>) -> (tensor<3x5x!tf_type.quint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<5xui8>) -> (tensor<5x!tf_type.quint8>)
  %2:3 = "tf.QuantizedBiasAdd"(%0, %1, %arg2, %arg3, %arg4, %arg5) : (tensor<3x5x!tf_type.quint8>, tensor<5x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<3x5x!tf_type.qint32>) -> (tensor<3x5xi32>)
  return %3, %2#1, %2#2 : tensor<3x5xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedMaxPool/1
// run: main
// input: dense<[[[[198, 226], [210, 201], [20, 216]], [[121, 247], [141, 38], [227, 68]], [[19, 253], [139, 63], [177, 242]], [[150, 229], [185, 138], [184, 185]]]]> : tensor<1x4x3x2xui8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// expect: dense<[[[[210, 253], [227, 242], [227, 242]], [[185, 253], [185, 242], [184, 242]]]]> : tensor<1x2x3x2xui8>
// expect: dense<-1.3> : tensor<f32>
// expect: dense<2.9> : tensor<f32>
func.func @main(%arg0: tensor<1x4x3x2xui8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<1x2x3x2xui8>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<1x4x3x2xui8>) -> (tensor<1x4x3x2x!tf_type.quint8>)
  %1:3 = "tf.QuantizedMaxPool"(%0, %arg1, %arg2) {ksize = [1, 3, 2, 1], strides = [1, 2, 1, 1], padding = "SAME"} : (tensor<1x4x3x2x!tf_type.quint8>, tensor<f32>, tensor<f32>) -> (tensor<1x2x3x2x!tf_type.quint8>, tensor<f32>, tensor<f32>)
  %2 = "tf.Bitcast"(%1#0) : (tensor<1x2x3x2x!tf_type.quint8>) -> (tensor<1x2x3x2xui8>)
  return %2, %1#1, %1#2 : tensor<1x2x3x2xui8>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedAvgPool/1
// run: main
// input: dense<[[[[198, 226], [210, 201], [20, 216]], [[121, 247], [141, 38], [227, 68]], [[19, 253], [139, 63], [177, 242]], [[150, 229], [185, 138], [184, 185]]]]> : tensor<1x4x3x2xui8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// expect: dense<[[[[138, 171], [152, 138], [141, 175]], [[123, 170], [171, 157], [180, 213]]]]> : tensor<1x2x3x2xui8>
// expect: dense<-1.3> : tensor<f32>
// expect: dense<2.9> : tensor<f32>
func.func @main(%arg0: tensor<1x4x3x2xui8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<1x2x3x2xui8>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<1x4x3x2xui8>) -> (tensor<1x4x3x2x!tf_type.quint8>)
  %1:3 = "tf.QuantizedAvgPool"(%0, %arg1, %arg2) {ksize = [1, 3, 2, 1], strides = [1, 2, 1, 1], padding = "SAME"} : (tensor<1x4x3x2x!tf_type.quint8>, tensor<f32>, tensor<f32>) -> (tensor<1x2x3x2x!tf_type.quint8>, tensor<f32>, tensor<f32>)
  %2 = "tf.Bitcast"(%1#0) : (tensor<1x2x3x2x!tf_type.quint8>) -> (tensor<1x2x3x2xui8>)
  return %2, %1#1, %1#2 : tensor<1x2x3x2xui8>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedBiasAdd/2
// run: main
// input: dense<[[-93, 17, -99, 30, -58], [35, -56, 66, -16, 31], [95, -41, 108, 110, 24]]> : tensor<3x5xi8>
// input: dense<[68, -11, 28, -29, -119]> : tensor<5xi8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// input: dense<-0.71> : tensor<f32>
// input: dense<0.4> : tensor<f32>
// expect: dense<[[-3538, 4755, -5081, 5521, -4880], [8372, -2038, 10273, 1241, 3401], [13956, -643, 14181, 12965, 2750]]> : tensor<3x5xi32>
// expect: dense<-380108.8> : tensor<f32>
// expect: dense<380108.8> : tensor<f32>
func.func @main(%arg0: tensor<3x5xi8>, %arg1: tensor<5xi8>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<3x5xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xi8>) -> (tensor<3x5x!tf_type.qint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<5xi8>) -> (tensor<5x!tf_type.qint8>)
  %2:3 = "tf.QuantizedBiasAdd"(%0, %1, %arg2, %arg3, %arg4, %arg5) : (tensor<3x5x!tf_type.qint8>, tensor<5x!tf_type.qint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<3x5x!tf_type.qint32>) -> (tensor<3x5xi32>)
  return %3, %2#1, %2#2 : tensor<3x5xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedMaxPool/2
// run: main
// input: dense<[[[[-102, 81], [-16, -76], [-36, -95]], [[104, -112], [68, -52], [93, 84]], [[14, -99], [34, 5], [85, 123]], [[119, 73], [-24, -81], [67, 69]]]]> : tensor<1x4x3x2xi8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// expect: dense<[[[[104, 81], [93, 123], [93, 123]], [[119, 73], [85, 123], [85, 123]]]]> : tensor<1x2x3x2xi8>
// expect: dense<-1.3> : tensor<f32>
// expect: dense<2.9> : tensor<f32>
func.func @main(%arg0: tensor<1x4x3x2xi8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<1x2x3x2xi8>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<1x4x3x2xi8>) -> (tensor<1x4x3x2x!tf_type.qint8>)
  %1:3 = "tf.QuantizedMaxPool"(%0, %arg1, %arg2) {ksize = [1, 3, 2, 1], strides = [1, 2, 1, 1], padding = "SAME"} : (tensor<1x4x3x2x!tf_type.qint8>, tensor<f32>, tensor<f32>) -> (tensor<1x2x3x2x!tf_type.qint8>, tensor<f32>, tensor<f32>)
  %2 = "tf.Bitcast"(%1#0) : (tensor<1x2x3x2x!tf_type.qint8>) -> (tensor<1x2x3x2xi8>)
  return %2, %1#1, %1#2 : tensor<1x2x3x2xi8>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedAvgPool/2
// run: main
// input: dense<[[[[-102, 81], [-16, -76], [-36, -95]], [[104, -112], [68, -52], [93, 84]], [[14, -99], [34, 5], [85, 123]], [[119, 73], [-24, -81], [67, 69]]]]> : tensor<1x4x3x2xi8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// expect: dense<[[[[17, -42], [38, -1], [47, 37]], [[35, -25], [40, 29], [76, 96]]]]> : tensor<1x2x3x2xi8>
// expect: dense<-1.3> : tensor<f32>
// expect: dense<2.9> : tensor<f32>
func.func @main(%arg0: tensor<1x4x3x2xi8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<1x2x3x2xi8>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<1x4x3x2xi8>) -> (tensor<1x4x3x2x!tf_type.qint8>)
  %1:3 = "tf.QuantizedAvgPool"(%0, %arg1, %arg2) {ksize = [1, 3, 2, 1], strides = [1, 2, 1, 1], padding = "SAME"} : (tensor<1x4x3x2x!tf_type.qint8>, tensor<f32>, tensor<f32>) -> (tensor<1x2x3x2x!tf_type.qint8>, tensor<f32>, tensor<f32>)
  %2 = "tf.Bitcast"(%1#0) : (tensor<1x2x3x2x!tf_type.qint8>) -> (tensor<1x2x3x2xi8>)
  return %2, %1#1, %1#2 : tensor<1x2x3x2xi8>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedBatchNormWithGlobalNormalization/1
// run: main
// input: dense<[[[[242, 246, 26], [140, 211, 132], [198, 95, 218], [42, 207, 53], [98, 158, 117]], [[177, 35, 182], [90, 180, 153], [82, 72, 152], [15, 32, 128], [18, 91, 41]]]]> : tensor<1x2x5x3xui8>
// input: dense<[2, 249, 30]> : tensor<3xui8>
// input: dense<[145, 93, 74]> : tensor<3xui8>
// input: dense<[223, 108, 10]> : tensor<3xui8>
// input: dense<[18, 207, 236]> : tensor<3xui8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// input: dense<-1.0> : tensor<f32>
// input: dense<1.5> : tensor<f32>
// input: dense<0.1> : tensor<f32>
// input: dense<2.0> : tensor<f32>
// input: dense<-0.5> : tensor<f32>
// input: dense<0.5> : tensor<f32>
// input: dense<0.5> : tensor<f32>
// input: dense<1.5> : tensor<f32>
// expect: dense<[[[[4703, 3795, -1544], [2901, 2057, 4772], [3926, -3705, 9897], [1170, 1858, 65], [2158, -576, 3878]], [[3555, -6685, 7751], [2017, 517, 6023], [1875, -4847, 5963], [692, -6834, 4534], [745, -3904, -650]]]]> : tensor<1x2x5x3xi32>
// expect: dense<-1.048576e+06> : tensor<f32>
// expect: dense<1.048576e+06> : tensor<f32>
func.func @main(%arg0: tensor<1x2x5x3xui8>, %arg1: tensor<3xui8>, %arg2: tensor<3xui8>, %arg3: tensor<3xui8>, %arg4: tensor<3xui8>, %arg5: tensor<f32>, %arg6: tensor<f32>, %arg7: tensor<f32>, %arg8: tensor<f32>, %arg9: tensor<f32>, %arg10: tensor<f32>, %arg11: tensor<f32>, %arg12: tensor<f32>, %arg13: tensor<f32>, %arg14: tensor<f32>) -> (tensor<1x2x5x3xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<1x2x5x3xui8>) -> (tensor<1x2x5x3x!tf_type.quint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<3xui8>) -> (tensor<3x!tf_type.quint8>)
  %2 = "tf.Bitcast"(%arg2) : (tensor<3xui8>) -> (tensor<3x!tf_type.quint8>)
  %3 = "tf.Bitcast"(%arg3) : (tensor<3xui8>) -> (tensor<3x!tf_type.quint8>)
  %4 = "tf.Bitcast"(%arg4) : (tensor<3xui8>) -> (tensor<3x!tf_type.quint8>)
  %5:3 = "tf.QuantizedBatchNormWithGlobalNormalization"(%0, %arg5, %arg6, %1, %arg7, %arg8, %2, %arg9, %arg10, %3, %arg11, %arg12, %4, %arg13, %arg14) {variance_epsilon = 0.001 : f32, scale_after_normalization = true} : (tensor<1x2x5x3x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<3x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<3x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<3x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<3x!tf_type.quint8>, tensor<f32>, tensor<f32>) -> (tensor<1x2x5x3x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %6 = "tf.Bitcast"(%5#0) : (tensor<1x2x5x3x!tf_type.qint32>) -> (tensor<1x2x5x3xi32>)
  return %6, %5#1, %5#2 : tensor<1x2x5x3xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedBatchNormWithGlobalNormalization/2
// run: main
// input: dense<[[[[242, 246, 26], [140, 211, 132], [198, 95, 218], [42, 207, 53], [98, 158, 117]], [[177, 35, 182], [90, 180, 153], [82, 72, 152], [15, 32, 128], [18, 91, 41]]]]> : tensor<1x2x5x3xui8>
// input: dense<[2, 249, 30]> : tensor<3xui8>
// input: dense<[145, 93, 74]> : tensor<3xui8>
// input: dense<[223, 108, 10]> : tensor<3xui8>
// input: dense<[18, 207, 236]> : tensor<3xui8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// input: dense<-1.0> : tensor<f32>
// input: dense<1.5> : tensor<f32>
// input: dense<0.1> : tensor<f32>
// input: dense<2.0> : tensor<f32>
// input: dense<-0.5> : tensor<f32>
// input: dense<0.5> : tensor<f32>
// input: dense<0.5> : tensor<f32>
// input: dense<1.5> : tensor<f32>
// expect: dense<[[[[7686, 2862, -1365], [4517, 1535, 3073], [6319, -2865, 6674], [1472, 1383, -234], [3211, -476, 2445]], [[5667, -5140, 5165], [2962, 359, 3952], [2714, -3737, 3909], [632, -5254, 2905], [725, -3017, -737]]]]> : tensor<1x2x5x3xi32>
// expect: dense<-1.048576e+06> : tensor<f32>
// expect: dense<1.048576e+06> : tensor<f32>
func.func @main(%arg0: tensor<1x2x5x3xui8>, %arg1: tensor<3xui8>, %arg2: tensor<3xui8>, %arg3: tensor<3xui8>, %arg4: tensor<3xui8>, %arg5: tensor<f32>, %arg6: tensor<f32>, %arg7: tensor<f32>, %arg8: tensor<f32>, %arg9: tensor<f32>, %arg10: tensor<f32>, %arg11: tensor<f32>, %arg12: tensor<f32>, %arg13: tensor<f32>, %arg14: tensor<f32>) -> (tensor<1x2x5x3xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<1x2x5x3xui8>) -> (tensor<1x2x5x3x!tf_type.quint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<3xui8>) -> (tensor<3x!tf_type.quint8>)
  %2 = "tf.Bitcast"(%arg2) : (tensor<3xui8>) -> (tensor<3x!tf_type.quint8>)
  %3 = "tf.Bitcast"(%arg3) : (tensor<3xui8>) -> (tensor<3x!tf_type.quint8>)
  %4 = "tf.Bitcast"(%arg4) : (tensor<3xui8>) -> (tensor<3x!tf_type.quint8>)
  %5:3 = "tf.QuantizedBatchNormWithGlobalNormalization"(%0, %arg5, %arg6, %1, %arg7, %arg8, %2, %arg9, %arg10, %3, %arg11, %arg12, %4, %arg13, %arg14) {variance_epsilon = 0.001 : f32, scale_after_normalization = false} : (tensor<1x2x5x3x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<3x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<3x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<3x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<3x!tf_type.quint8>, tensor<f32>, tensor<f32>) -> (tensor<1x2x5x3x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %6 = "tf.Bitcast"(%5#0) : (tensor<1x2x5x3x!tf_type.qint32>) -> (tensor<1x2x5x3xi32>)
  return %6, %5#1, %5#2 : tensor<1x2x5x3xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedInstanceNorm/1
// run: main
// input: dense<[[[[242, 246, 26], [140, 211, 132], [198, 95, 218], [42, 207, 53], [98, 158, 117]], [[177, 35, 182], [90, 180, 153], [82, 72, 152], [15, 32, 128], [18, 91, 41]], [[17, 70, 85], [23, 214, 191], [239, 27, 44], [172, 224, 242], [16, 204, 194]], [[181, 166, 251], [175, 218, 236], [137, 133, 68], [80, 192, 60], [88, 98, 4]]], [[[23, 45, 14], [227, 46, 147], [0, 237, 152], [29, 244, 95], [103, 45, 174]], [[168, 22, 151], [176, 251, 89], [58, 84, 226], [221, 235, 230], [119, 161, 106]], [[121, 97, 18], [131, 46, 151], [32, 69, 29], [246, 147, 144], [168, 186, 84]], [[223, 73, 206], [219, 153, 246], [87, 92, 137], [156, 116, 17], [140, 220, 215]]]]> : tensor<2x4x5x3xui8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// expect: dense<[[[[255, 233, 32], [157, 198, 132], [213, 79, 213], [62, 194, 57], [116, 144, 118]], [[192, 18, 179], [108, 166, 152], [100, 56, 151], [36, 15, 128], [39, 75, 46]], [[38, 54, 88], [43, 201, 188], [252, 10, 49], [188, 211, 236], [37, 191, 190]], [[196, 152, 244], [190, 205, 230], [154, 118, 72], [99, 178, 64], [106, 82, 11]]], [[[23, 50, 12], [221, 51, 144], [0, 232, 149], [28, 239, 93], [100, 50, 171]], [[164, 28, 148], [171, 245, 87], [57, 87, 223], [215, 230, 227], [116, 160, 103]], [[118, 99, 16], [128, 51, 148], [31, 73, 27], [240, 147, 141], [164, 184, 82]], [[217, 76, 203], [213, 152, 243], [85, 94, 134], [152, 117, 15], [136, 216, 212]]]]> : tensor<2x4x5x3xui8>
// expect: dense<-1.7886337> : tensor<f32>
// expect: dense<1.7527304> : tensor<f32>
func.func @main(%arg0: tensor<2x4x5x3xui8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<2x4x5x3xui8>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<2x4x5x3xui8>) -> (tensor<2x4x5x3x!tf_type.quint8>)
  %1:3 = "tf.QuantizedInstanceNorm"(%0, %arg1, %arg2) : (tensor<2x4x5x3x!tf_type.quint8>, tensor<f32>, tensor<f32>) -> (tensor<2x4x5x3x!tf_type.quint8>, tensor<f32>, tensor<f32>)
  %2 = "tf.Bitcast"(%1#0) : (tensor<2x4x5x3x!tf_type.quint8>) -> (tensor<2x4x5x3xui8>)
  return %2, %1#1, %1#2 : tensor<2x4x5x3xui8>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedInstanceNorm/2
// run: main
// input: dense<[[[[242, 246, 26], [140, 211, 132], [198, 95, 218], [42, 207, 53], [98, 158, 117]], [[177, 35, 182], [90, 180, 153], [82, 72, 152], [15, 32, 128], [18, 91, 41]], [[17, 70, 85], [23, 214, 191], [239, 27, 44], [172, 224, 242], [16, 204, 194]], [[181, 166, 251], [175, 218, 236], [137, 133, 68], [80, 192, 60], [88, 98, 4]]], [[[23, 45, 14], [227, 46, 147], [0, 237, 152], [29, 244, 95], [103, 45, 174]], [[168, 22, 151], [176, 251, 89], [58, 84, 226], [221, 235, 230], [119, 161, 106]], [[121, 97, 18], [131, 46, 151], [32, 69, 29], [246, 147, 144], [168, 186, 84]], [[223, 73, 206], [219, 153, 246], [87, 92, 137], [156, 116, 17], [140, 220, 215]]]]> : tensor<2x4x5x3xui8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// expect: dense<[[[[255, 250, 0], [141, 199, 106], [221, 32, 221], [7, 194, 1], [84, 123, 86]], [[192, 0, 173], [73, 155, 134], [62, 0, 133], [0, 0, 101], [0, 26, 0]], [[0, 0, 43], [0, 204, 185], [255, 0, 0], [185, 218, 253], [0, 189, 189]], [[197, 134, 255], [189, 209, 245], [137, 87, 21], [59, 172, 10], [70, 36, 0]]], [[[0, 0, 0], [232, 0, 124], [0, 248, 131], [0, 255, 50], [62, 0, 162]], [[151, 0, 130], [162, 255, 42], [0, 42, 236], [224, 245, 241], [84, 146, 66]], [[86, 60, 0], [100, 0, 130], [0, 22, 0], [255, 127, 120], [151, 179, 35]], [[227, 27, 207], [221, 135, 255], [39, 53, 110], [135, 85, 0], [113, 225, 220]]]]> : tensor<2x4x5x3xui8>
// expect: dense<-1.0> : tensor<f32>
// expect: dense<1.5> : tensor<f32>
func.func @main(%arg0: tensor<2x4x5x3xui8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<2x4x5x3xui8>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<2x4x5x3xui8>) -> (tensor<2x4x5x3x!tf_type.quint8>)
  %1:3 = "tf.QuantizedInstanceNorm"(%0, %arg1, %arg2) {output_range_given = true, given_y_min = -1.0 : f32, given_y_max = 1.5 : f32} : (tensor<2x4x5x3x!tf_type.quint8>, tensor<f32>, tensor<f32>) -> (tensor<2x4x5x3x!tf_type.quint8>, tensor<f32>, tensor<f32>)
  %2 = "tf.Bitcast"(%1#0) : (tensor<2x4x5x3x!tf_type.quint8>) -> (tensor<2x4x5x3xui8>)
  return %2, %1#1, %1#2 : tensor<2x4x5x3xui8>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedInstanceNorm/3
// run: main
// input: dense<[[[[7, 7, 7], [7, 7, 7]], [[7, 7, 7], [7, 7, 7]]]]> : tensor<1x2x2x3xui8>
// input: dense<-1.3> : tensor<f32>
// input: dense<2.9> : tensor<f32>
// expect: dense<[[[[0, 0, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 0]]]]> : tensor<1x2x2x3xui8>
// expect: dense<0.0> : tensor<f32>
// expect: dense<0.001> : tensor<f32>
func.func @main(%arg0: tensor<1x2x2x3xui8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<1x2x2x3xui8>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<1x2x2x3xui8>) -> (tensor<1x2x2x3x!tf_type.quint8>)
  %1:3 = "tf.QuantizedInstanceNorm"(%0, %arg1, %arg2) : (tensor<1x2x2x3x!tf_type.quint8>, tensor<f32>, tensor<f32>) -> (tensor<1x2x2x3x!tf_type.quint8>, tensor<f32>, tensor<f32>)
  %2 = "tf.Bitcast"(%1#0) : (tensor<1x2x2x3x!tf_type.quint8>) -> (tensor<1x2x2x3xui8>)
  return %2, %1#1, %1#2 : tensor<1x2x2x3xui8>, tensor<f32>, tensor<f32>
}

// -----
// RequantizationRange/1
// run: main
// input: dense<[[34960, 3396, 37810, 27908, 38876], [-3046, 68043, 29847, 610, -54821], [14690, -25379, 88856, 13078, 50682]]> : tensor<3x5xi32>
// input: dense<-153971.3> : tensor<f32>
// input: dense<153971.3> : tensor<f32>
// expect: dense<-3.930546> : tensor<f32>
// expect: dense<6.3708754> : tensor<f32>
func.func @main(%arg0: tensor<3x5xi32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xi32>) -> (tensor<3x5x!tf_type.qint32>)
  %1:2 = "tf.RequantizationRange"(%0, %arg1, %arg2) : (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
  return %1#0, %1#1 : tensor<f32>, tensor<f32>
}

// -----
// QuantizeDownAndShrinkRange/1
// run: main
// input: dense<[[34960, 3396, 37810, 27908, 38876], [-3046, 68043, 29847, 610, -54821], [14690, -25379, 88856, 13078, 50682]]> : tensor<3x5xi32>
// input: dense<-153971.3> : tensor<f32>
// input: dense<153971.3> : tensor<f32>
// expect: dense<[[159, 103, 164, 147, 166], [92, 218, 150, 98, 0], [123, 52, 255, 121, 187]]> : tensor<3x5xui8>
// expect: dense<-3.930546> : tensor<f32>
// expect: dense<6.3708754> : tensor<f32>
func.func @main(%arg0: tensor<3x5xi32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<3x5xui8>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xi32>) -> (tensor<3x5x!tf_type.qint32>)
  %1:3 = "tf.QuantizeDownAndShrinkRange"(%0, %arg1, %arg2) : (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.quint8>, tensor<f32>, tensor<f32>)
  %2 = "tf.Bitcast"(%1#0) : (tensor<3x5x!tf_type.quint8>) -> (tensor<3x5xui8>)
  return %2, %1#1, %1#2 : tensor<3x5xui8>, tensor<f32>, tensor<f32>
}

// -----
// RequantizationRange/2
// run: main
// input: dense<[[34960, 3396, 37810, 27908, 38876], [3046, 68043, 29847, 610, 54821], [14690, 25379, 88856, 13078, 50682]]> : tensor<3x5xi32>
// input: dense<-153971.3> : tensor<f32>
// input: dense<153971.3> : tensor<f32>
// expect: dense<0.0> : tensor<f32>
// expect: dense<6.3708754> : tensor<f32>
func.func @main(%arg0: tensor<3x5xi32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xi32>) -> (tensor<3x5x!tf_type.qint32>)
  %1:2 = "tf.RequantizationRange"(%0, %arg1, %arg2) : (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
  return %1#0, %1#1 : tensor<f32>, tensor<f32>
}

// -----
// QuantizeDownAndShrinkRange/2
// run: main
// input: dense<[[34960, 3396, 37810, 27908, 38876], [3046, 68043, 29847, 610, 54821], [14690, 25379, 88856, 13078, 50682]]> : tensor<3x5xi32>
// input: dense<-153971.3> : tensor<f32>
// input: dense<153971.3> : tensor<f32>
// expect: dense<[[100, 10, 109, 80, 112], [9, 195, 86, 2, 157], [42, 73, 255, 38, 145]]> : tensor<3x5xui8>
// expect: dense<0.0> : tensor<f32>
// expect: dense<6.3708754> : tensor<f32>
func.func @main(%arg0: tensor<3x5xi32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<3x5xui8>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xi32>) -> (tensor<3x5x!tf_type.qint32>)
  %1:3 = "tf.QuantizeDownAndShrinkRange"(%0, %arg1, %arg2) : (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.quint8>, tensor<f32>, tensor<f32>)
  %2 = "tf.Bitcast"(%1#0) : (tensor<3x5x!tf_type.quint8>) -> (tensor<3x5xui8>)
  return %2, %1#1, %1#2 : tensor<3x5xui8>, tensor<f32>, tensor<f32>
}

// -----
// Requantize/1
// run: main
// input: dense<[[34960, 3396, 37810, 27908, 38876], [-3046, 68043, 29847, 610, -54821], [14690, -25379, 88856, 13078, 50682]]> : tensor<3x5xi32>
// input: dense<-153971.3> : tensor<f32>
// input: dense<153971.3> : tensor<f32>
// input: dense<-3.1> : tensor<f32>
// input: dense<5.2> : tensor<f32>
// expect: dense<[[172, 103, 179, 157, 181], [89, 245, 161, 97, 0], [128, 39, 255, 124, 207]]> : tensor<3x5xui8>
// expect: dense<-3.1> : tensor<f32>
// expect: dense<5.2> : tensor<f32>
func.func @main(%arg0: tensor<3x5xi32>, %arg1: tensor<f32>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>) -> (tensor<3x5xui8>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xi32>) -> (tensor<3x5x!tf_type.qint32>)
  %1:3 = "tf.Requantize"(%0, %arg1, %arg2, %arg3, %arg4) : (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.quint8>, tensor<f32>, tensor<f32>)
  %2 = "tf.Bitcast"(%1#0) : (tensor<3x5x!tf_type.quint8>) -> (tensor<3x5xui8>)
  return %2, %1#1, %1#2 : tensor<3x5xui8>, tensor<f32>, tensor<f32>
}

// -----
// Requantize/2
// run: main
// input: dense<[[34960, 3396, 37810, 27908, 38876], [-3046, 68043, 29847, 610, -54821], [14690, -25379, 88856, 13078, 50682]]> : tensor<3x5xi32>
// input: dense<-153971.3> : tensor<f32>
// input: dense<153971.3> : tensor<f32>
// input: dense<0.0> : tensor<f32>
// input: dense<6.0> : tensor<f32>
// expect: dense<[[107, 10, 115, 85, 118], [0, 207, 91, 2, 0], [45, 0, 255, 40, 154]]> : tensor<3x5xui8>
// expect: dense<0.0> : tensor<f32>
// expect: dense<6.0> : tensor<f32>
func.func @main(%arg0: tensor<3x5xi32>, %arg1: tensor<f32>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>) -> (tensor<3x5xui8>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xi32>) -> (tensor<3x5x!tf_type.qint32>)
  %1:3 = "tf.Requantize"(%0, %arg1, %arg2, %arg3, %arg4) : (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.quint8>, tensor<f32>, tensor<f32>)
  %2 = "tf.Bitcast"(%1#0) : (tensor<3x5x!tf_type.quint8>) -> (tensor<3x5xui8>)
  return %2, %1#1, %1#2 : tensor<3x5xui8>, tensor<f32>, tensor<f32>
}

// -----
// Requantize/3
// run: main
// input: dense<[[34960, 3396, 37810, 27908, 38876], [-3046, 68043, 29847, 610, -54821], [14690, -25379, 88856, 13078, 50682]]> : tensor<3x5xi32>
// input: dense<-153971.3> : tensor<f32>
// input: dense<153971.3> : tensor<f32>
// input: dense<0.0> : tensor<f32>
// input: dense<0.0> : tensor<f32>
// expect: dense<[[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]]> : tensor<3x5xui8>
// expect: dense<0.0> : tensor<f32>
// expect: dense<0.0> : tensor<f32>
func.func @main(%arg0: tensor<3x5xi32>, %arg1: tensor<f32>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>) -> (tensor<3x5xui8>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xi32>) -> (tensor<3x5x!tf_type.qint32>)
  %1:3 = "tf.Requantize"(%0, %arg1, %arg2, %arg3, %arg4) : (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.quint8>, tensor<f32>, tensor<f32>)
  %2 = "tf.Bitcast"(%1#0) : (tensor<3x5x!tf_type.quint8>) -> (tensor<3x5xui8>)
  return %2, %1#1, %1#2 : tensor<3x5xui8>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedRelu/1
// run: main
// input: dense<[[67, 149, 162, 132, 248], [80, 251, 10, 169, 37], [175, 21, 91, 152, 160]]> : tensor<3x5xui8>
// input: dense<-4.5> : tensor<f32>
// input: dense<9.1> : tensor<f32>
// expect: dense<[[84, 149, 162, 132, 248], [84, 251, 84, 169, 84], [175, 84, 91, 152, 160]]> : tensor<3x5xui8>
// expect: dense<-4.5> : tensor<f32>
// expect: dense<9.1> : tensor<f32>
func.func @main(%arg0: tensor<3x5xui8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<3x5xui8>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xui8>) -> (tensor<3x5x!tf_type.quint8>)
  %1:3 = "tf.QuantizedRelu"(%0, %arg1, %arg2) : (tensor<3x5x!tf_type.quint8>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.quint8>, tensor<f32>, tensor<f32>)
  %2 = "tf.Bitcast"(%1#0) : (tensor<3x5x!tf_type.quint8>) -> (tensor<3x5xui8>)
  return %2, %1#1, %1#2 : tensor<3x5xui8>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedRelu6/1
// run: main
// input: dense<[[67, 149, 162, 132, 248], [80, 251, 10, 169, 37], [175, 21, 91, 152, 160]]> : tensor<3x5xui8>
// input: dense<-4.5> : tensor<f32>
// input: dense<9.1> : tensor<f32>
// expect: dense<[[84, 149, 162, 132, 196], [84, 196, 84, 169, 84], [175, 84, 91, 152, 160]]> : tensor<3x5xui8>
// expect: dense<-4.5> : tensor<f32>
// expect: dense<9.1> : tensor<f32>
func.func @main(%arg0: tensor<3x5xui8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<3x5xui8>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xui8>) -> (tensor<3x5x!tf_type.quint8>)
  %1:3 = "tf.QuantizedRelu6"(%0, %arg1, %arg2) : (tensor<3x5x!tf_type.quint8>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.quint8>, tensor<f32>, tensor<f32>)
  %2 = "tf.Bitcast"(%1#0) : (tensor<3x5x!tf_type.quint8>) -> (tensor<3x5xui8>)
  return %2, %1#1, %1#2 : tensor<3x5xui8>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedReshape/1
// run: main
// input: dense<[[67, 149, 162, 132, 248], [80, 251, 10, 169, 37], [175, 21, 91, 152, 160]]> : tensor<3x5xui8>
// input: dense<-4.5> : tensor<f32>
// input: dense<9.1> : tensor<f32>
// expect: dense<[[67, 149, 162], [132, 248, 80], [251, 10, 169], [37, 175, 21], [91, 152, 160]]> : tensor<5x3xui8>
// expect: dense<-4.5> : tensor<f32>
// expect: dense<9.1> : tensor<f32>
func.func @main(%arg0: tensor<3x5xui8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<5x3xui8>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xui8>) -> (tensor<3x5x!tf_type.quint8>)
  %1 = "tf.Const"() {value = dense<[5, -1]> : tensor<2xi32>} : () -> (tensor<2xi32>)
  %2:3 = "tf.QuantizedReshape"(%0, %1, %arg1, %arg2) : (tensor<3x5x!tf_type.quint8>, tensor<2xi32>, tensor<f32>, tensor<f32>) -> (tensor<5x3x!tf_type.quint8>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<5x3x!tf_type.quint8>) -> (tensor<5x3xui8>)
  return %3, %2#1, %2#2 : tensor<5x3xui8>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedConcat/1
// run: main
// input: dense<[[67, 149, 162, 132, 248], [80, 251, 10, 169, 37], [175, 21, 91, 152, 160]]> : tensor<3x5xui8>
// input: dense<[[67, 149], [80, 251], [175, 21]]> : tensor<3x2xui8>
// input: dense<-4.5> : tensor<f32>
// input: dense<-2.7> : tensor<f32>
// input: dense<9.1> : tensor<f32>
// input: dense<5.4600005> : tensor<f32>
// expect: dense<[[67, 149, 162, 132, 248, 74, 123], [80, 251, 10, 169, 37, 82, 184], [175, 21, 91, 152, 160, 139, 46]]> : tensor<3x7xui8>
// expect: dense<-4.5> : tensor<f32>
// expect: dense<9.1> : tensor<f32>
func.func @main(%arg0: tensor<3x5xui8>, %arg1: tensor<3x2xui8>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<3x7xui8>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xui8>) -> (tensor<3x5x!tf_type.quint8>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<3x2xui8>) -> (tensor<3x2x!tf_type.quint8>)
  %2 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> (tensor<i32>)
  %3:3 = "tf.QuantizedConcat"(%2, %0, %1, %arg2, %arg3, %arg4, %arg5) : (tensor<i32>, tensor<3x5x!tf_type.quint8>, tensor<3x2x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<3x7x!tf_type.quint8>, tensor<f32>, tensor<f32>)
  %4 = "tf.Bitcast"(%3#0) : (tensor<3x7x!tf_type.quint8>) -> (tensor<3x7xui8>)
  return %4, %3#1, %3#2 : tensor<3x7xui8>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedResizeBilinear/1
// run: main
// input: dense<[[[[67], [149], [162], [132], [248]], [[80], [251], [10], [169], [37]], [[175], [21], [91], [152], [160]]]]> : tensor<1x3x5x1xui8>
// input: dense<-4.5> : tensor<f32>
// input: dense<9.1> : tensor<f32>
// expect: dense<[[[[67], [158], [170]], [[77], [108], [137]], [[128], [79], [140]], [[175], [67], [155]]]]> : tensor<1x4x3x1xui8>
// expect: dense<-4.5> : tensor<f32>
// expect: dense<9.1> : tensor<f32>
func.func @main(%arg0: tensor<1x3x5x1xui8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<1x4x3x1xui8>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<1x3x5x1xui8>) -> (tensor<1x3x5x1x!tf_type.quint8>)
  %1 = "tf.Const"() {value = dense<[4, 3]> : tensor<2xi32>} : () -> (tensor<2xi32>)
  %2:3 = "tf.QuantizedResizeBilinear"(%0, %1, %arg1, %arg2) : (tensor<1x3x5x1x!tf_type.quint8>, tensor<2xi32>, tensor<f32>, tensor<f32>) -> (tensor<1x4x3x1x!tf_type.quint8>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<1x4x3x1x!tf_type.quint8>) -> (tensor<1x4x3x1xui8>)
  return %3, %2#1, %2#2 : tensor<1x4x3x1xui8>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedResizeBilinear/2
// run: main
// input: dense<[[[[67], [149], [162], [132], [248]], [[80], [251], [10], [169], [37]], [[175], [21], [91], [152], [160]]]]> : tensor<1x3x5x1xui8>
// input: dense<-4.5> : tensor<f32>
// input: dense<9.1> : tensor<f32>
// expect: dense<[[[[67], [162], [248]], [[76], [61], [108]], [[111], [37], [77]], [[175], [91], [160]]]]> : tensor<1x4x3x1xui8>
// expect: dense<-4.5> : tensor<f32>
// expect: dense<9.1> : tensor<f32>
func.func @main(%arg0: tensor<1x3x5x1xui8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<1x4x3x1xui8>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<1x3x5x1xui8>) -> (tensor<1x3x5x1x!tf_type.quint8>)
  %1 = "tf.Const"() {value = dense<[4, 3]> : tensor<2xi32>} : () -> (tensor<2xi32>)
  %2:3 = "tf.QuantizedResizeBilinear"(%0, %1, %arg1, %arg2) {align_corners = true} : (tensor<1x3x5x1x!tf_type.quint8>, tensor<2xi32>, tensor<f32>, tensor<f32>) -> (tensor<1x4x3x1x!tf_type.quint8>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<1x4x3x1x!tf_type.quint8>) -> (tensor<1x4x3x1xui8>)
  return %3, %2#1, %2#2 : tensor<1x4x3x1xui8>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedResizeBilinear/3
// run: main
// input: dense<[[[[67], [149], [162], [132], [248]], [[80], [251], [10], [169], [37]], [[175], [21], [91], [152], [160]]]]> : tensor<1x3x5x1xui8>
// input: dense<-4.5> : tensor<f32>
// input: dense<9.1> : tensor<f32>
// expect: dense<[[[[94], [162], [209]], [[120], [67], [130]], [[132], [40], [109]], [[124], [91], [157]]]]> : tensor<1x4x3x1xui8>
// expect: dense<-4.5> : tensor<f32>
// expect: dense<9.1> : tensor<f32>
func.func @main(%arg0: tensor<1x3x5x1xui8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<1x4x3x1xui8>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<1x3x5x1xui8>) -> (tensor<1x3x5x1x!tf_type.quint8>)
  %1 = "tf.Const"() {value = dense<[4, 3]> : tensor<2xi32>} : () -> (tensor<2xi32>)
  %2:3 = "tf.QuantizedResizeBilinear"(%0, %1, %arg1, %arg2) {half_pixel_centers = true} : (tensor<1x3x5x1x!tf_type.quint8>, tensor<2xi32>, tensor<f32>, tensor<f32>) -> (tensor<1x4x3x1x!tf_type.quint8>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<1x4x3x1x!tf_type.quint8>) -> (tensor<1x4x3x1xui8>)
  return %3, %2#1, %2#2 : tensor<1x4x3x1xui8>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedRelu/2
// run: main
// input: dense<[[34960, 3396, 37810, 27908, 38876], [-3046, 68043, 29847, 610, -54821], [14690, -25379, 88856, 13078, 50682]]> : tensor<3x5xi32>
// input: dense<-153971.3> : tensor<f32>
// input: dense<153971.3> : tensor<f32>
// expect: dense<[[34960, 3396, 37810, 27908, 38876], [0, 68043, 29847, 610, 0], [14690, 0, 88856, 13078, 50682]]> : tensor<3x5xi32>
// expect: dense<-153971.3> : tensor<f32>
// expect: dense<153971.3> : tensor<f32>
func.func @main(%arg0: tensor<3x5xi32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<3x5xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xi32>) -> (tensor<3x5x!tf_type.qint32>)
  %1:3 = "tf.QuantizedRelu"(%0, %arg1, %arg2) : (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %2 = "tf.Bitcast"(%1#0) : (tensor<3x5x!tf_type.qint32>) -> (tensor<3x5xi32>)
  return %2, %1#1, %1#2 : tensor<3x5xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedRelu6/2
// run: main
// input: dense<[[34960, 3396, 37810, 27908, 38876], [-3046, 68043, 29847, 610, -54821], [14690, -25379, 88856, 13078, 50682]]> : tensor<3x5xi32>
// input: dense<-153971.3> : tensor<f32>
// input: dense<153971.3> : tensor<f32>
// expect: dense<[[34960, 3396, 37810, 27908, 38876], [0, 68043, 29847, 610, 0], [14690, 0, 83684, 13078, 50682]]> : tensor<3x5xi32>
// expect: dense<-153971.3> : tensor<f32>
// expect: dense<153971.3> : tensor<f32>
func.func @main(%arg0: tensor<3x5xi32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<3x5xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xi32>) -> (tensor<3x5x!tf_type.qint32>)
  %1:3 = "tf.QuantizedRelu6"(%0, %arg1, %arg2) : (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>) -> (tensor<3x5x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %2 = "tf.Bitcast"(%1#0) : (tensor<3x5x!tf_type.qint32>) -> (tensor<3x5xi32>)
  return %2, %1#1, %1#2 : tensor<3x5xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedReshape/2
// run: main
// input: dense<[[34960, 3396, 37810, 27908, 38876], [-3046, 68043, 29847, 610, -54821], [14690, -25379, 88856, 13078, 50682]]> : tensor<3x5xi32>
// input: dense<-153971.3> : tensor<f32>
// input: dense<153971.3> : tensor<f32>
// expect: dense<[[34960, 3396, 37810], [27908, 38876, -3046], [68043, 29847, 610], [-54821, 14690, -25379], [88856, 13078, 50682]]> : tensor<5x3xi32>
// expect: dense<-153971.3> : tensor<f32>
// expect: dense<153971.3> : tensor<f32>
func.func @main(%arg0: tensor<3x5xi32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<5x3xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xi32>) -> (tensor<3x5x!tf_type.qint32>)
  %1 = "tf.Const"() {value = dense<[5, -1]> : tensor<2xi32>} : () -> (tensor<2xi32>)
  %2:3 = "tf.QuantizedReshape"(%0, %1, %arg1, %arg2) : (tensor<3x5x!tf_type.qint32>, tensor<2xi32>, tensor<f32>, tensor<f32>) -> (tensor<5x3x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<5x3x!tf_type.qint32>) -> (tensor<5x3xi32>)
  return %3, %2#1, %2#2 : tensor<5x3xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedConcat/2
// run: main
// input: dense<[[34960, 3396, 37810, 27908, 38876], [-3046, 68043, 29847, 610, -54821], [14690, -25379, 88856, 13078, 50682]]> : tensor<3x5xi32>
// input: dense<[[34960, 3396], [-3046, 68043], [14690, -25379]]> : tensor<3x2xi32>
// input: dense<-153971.3> : tensor<f32>
// input: dense<-92382.78> : tensor<f32>
// input: dense<153971.3> : tensor<f32>
// input: dense<92382.78> : tensor<f32>
// expect: dense<[[34960, 3396, 37810, 27908, 38876, 20976, 2038], [-3046, 68043, 29847, 610, -54821, -1828, 40826], [14690, -25379, 88856, 13078, 50682, 8814, -15227]]> : tensor<3x7xi32>
// expect: dense<-153971.3> : tensor<f32>
// expect: dense<153971.3> : tensor<f32>
func.func @main(%arg0: tensor<3x5xi32>, %arg1: tensor<3x2xi32>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<3x7xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3x5xi32>) -> (tensor<3x5x!tf_type.qint32>)
  %1 = "tf.Bitcast"(%arg1) : (tensor<3x2xi32>) -> (tensor<3x2x!tf_type.qint32>)
  %2 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> (tensor<i32>)
  %3:3 = "tf.QuantizedConcat"(%2, %0, %1, %arg2, %arg3, %arg4, %arg5) : (tensor<i32>, tensor<3x5x!tf_type.qint32>, tensor<3x2x!tf_type.qint32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<3x7x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %4 = "tf.Bitcast"(%3#0) : (tensor<3x7x!tf_type.qint32>) -> (tensor<3x7xi32>)
  return %4, %3#1, %3#2 : tensor<3x7xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedResizeBilinear/4
// run: main
// input: dense<[[[[34960], [3396], [37810], [27908], [38876]], [[-3046], [68043], [29847], [610], [-54821]], [[14690], [-25379], [88856], [13078], [50682]]]]> : tensor<1x3x5x1xi32>
// input: dense<-153971.3> : tensor<f32>
// input: dense<153971.3> : tensor<f32>
// expect: dense<[[[[34960], [26339], [31564]], [[6456], [38519], [-5508]], [[5822], [46678], [3873]], [[14690], [50778], [25613]]]]> : tensor<1x4x3x1xi32>
// expect: dense<-153971.3> : tensor<f32>
// expect: dense<153971.3> : tensor<f32>
func.func @main(%arg0: tensor<1x3x5x1xi32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<1x4x3x1xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<1x3x5x1xi32>) -> (tensor<1x3x5x1x!tf_type.qint32>)
  %1 = "tf.Const"() {value = dense<[4, 3]> : tensor<2xi32>} : () -> (tensor<2xi32>)
  %2:3 = "tf.QuantizedResizeBilinear"(%0, %1, %arg1, %arg2) : (tensor<1x3x5x1x!tf_type.qint32>, tensor<2xi32>, tensor<f32>, tensor<f32>) -> (tensor<1x4x3x1x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<1x4x3x1x!tf_type.qint32>) -> (tensor<1x4x3x1xi32>)
  return %3, %2#1, %2#2 : tensor<1x4x3x1xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedResizeBilinear/5
// run: main
// input: dense<[[[[34960], [3396], [37810], [27908], [38876]], [[-3046], [68043], [29847], [610], [-54821]], [[14690], [-25379], [88856], [13078], [50682]]]]> : tensor<1x3x5x1xi32>
// input: dense<-153971.3> : tensor<f32>
// input: dense<153971.3> : tensor<f32>
// expect: dense<[[[[34960], [37810], [38876]], [[9623], [32501], [-23588]], [[2866], [49517], [-19652]], [[14690], [88856], [50682]]]]> : tensor<1x4x3x1xi32>
// expect: dense<-153971.3> : tensor<f32>
// expect: dense<153971.3> : tensor<f32>
func.func @main(%arg0: tensor<1x3x5x1xi32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<1x4x3x1xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<1x3x5x1xi32>) -> (tensor<1x3x5x1x!tf_type.qint32>)
  %1 = "tf.Const"() {value = dense<[4, 3]> : tensor<2xi32>} : () -> (tensor<2xi32>)
  %2:3 = "tf.QuantizedResizeBilinear"(%0, %1, %arg1, %arg2) {align_corners = true} : (tensor<1x3x5x1x!tf_type.qint32>, tensor<2xi32>, tensor<f32>, tensor<f32>) -> (tensor<1x4x3x1x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<1x4x3x1x!tf_type.qint32>) -> (tensor<1x4x3x1xi32>)
  return %3, %2#1, %2#2 : tensor<1x4x3x1xi32>, tensor<f32>, tensor<f32>
}

// -----
// QuantizedResizeBilinear/6
// run: main
// input: dense<[[[[34960], [3396], [37810], [27908], [38876]], [[-3046], [68043], [29847], [610], [-54821]], [[14690], [-25379], [88856], [13078], [50682]]]]> : tensor<1x3x5x1xi32>
// input: dense<-153971.3> : tensor<f32>
// input: dense<153971.3> : tensor<f32>
// expect: dense<[[[[24439], [37810], [35220]], [[22071], [32833], [-9506]], [[13407], [51975], [-8409]], [[1334], [88856], [38147]]]]> : tensor<1x4x3x1xi32>
// expect: dense<-153971.3> : tensor<f32>
// expect: dense<153971.3> : tensor<f32>
func.func @main(%arg0: tensor<1x3x5x1xi32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<1x4x3x1xi32>, tensor<f32>, tensor<f32>) {
  %0 = "tf.Bitcast"(%arg0) : (tensor<1x3x5x1xi32>) -> (tensor<1x3x5x1x!tf_type.qint32>)
  %1 = "tf.Const"() {value = dense<[4, 3]> : tensor<2xi32>} : () -> (tensor<2xi32>)
  %2:3 = "tf.QuantizedResizeBilinear"(%0, %1, %arg1, %arg2) {half_pixel_centers = true} : (tensor<1x3x5x1x!tf_type.qint32>, tensor<2xi32>, tensor<f32>, tensor<f32>) -> (tensor<1x4x3x1x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %3 = "tf.Bitcast"(%2#0) : (tensor<1x4x3x1x!tf_type.qint32>) -> (tensor<1x4x3x1xi32>)
  return %3, %2#1, %2#2 : tensor<1x4x3x1xi32>, tensor<f32>, tensor<f32>
}
