;; The network's layers, in place of the engine's own. They give the same integers.
;;
;; The stock file imitates two x86 multiplications that WebAssembly lacks. Its own dot product
;; takes pairs of 16-bit numbers, so inputs and weights are kept in that form, and pairs of zeros
;; are skipped. No input is over 127, so the sums that x86 would saturate never get that far.
;;
;; Offsets in the engine's structures:
;;   Network       0 feature transformer, 4 its eight stacks of layers, 5568 bytes each
;;   stack         0 and 64 first biases and weights, 4224 and 4352 second, 5440 and 5504 last
;;   Position      336 and 368 each side's number of men, 856 side to move
;;   accumulators  0 states, 1856 bytes each, 12 their number
;;   state         512 bytes of features for each side, then from 1024 32 of piece-square sums

;; For each stack 10240 bytes: four tables of widened weights, of 64, 64, 16 and 16 rows.
(global $tables (mut i32) (i32.const 0))
;; 512 bytes of inputs, then 128 of sums.
(global $scratch (mut i32) (i32.const 0))

;; Writes two scores to $result: the piece-square one and the layers'.
(func $evaluate
  (param $result i32) (param $network i32) (param $position i32) (param $accumulators i32)
  (param $caches i32)
  (local $state i32) (local $us i32) (local $them i32) (local $bucket i32)

  (call $update_accumulators
    (local.get $accumulators) (local.get $position) (i32.load (local.get $network))
    (local.get $caches))
  (if (i32.eqz (global.get $tables))
    (then (call $widen_stacks (i32.load offset=4 (local.get $network)))))

  (local.set $state (i32.add
    (i32.load (local.get $accumulators))
    (i32.mul (i32.sub (i32.load offset=12 (local.get $accumulators)) (i32.const 1)) (i32.const 1856))))
  (local.set $us (i32.load offset=856 (local.get $position)))
  (local.set $them (i32.xor (local.get $us) (i32.const 1)))
  (local.set $bucket (i32.div_s
    (i32.sub
      (i32.add (i32.load offset=336 (local.get $position)) (i32.load offset=368 (local.get $position)))
      (i32.const 1))
    (i32.const 4)))

  (i32.store (local.get $result) (i32.div_s
    (i32.sub
      (call $piece_square_sum (local.get $state) (local.get $us) (local.get $bucket))
      (call $piece_square_sum (local.get $state) (local.get $them) (local.get $bucket)))
    (i32.const 32)))
  (i32.store offset=4 (local.get $result) (i32.div_s
    (call $propagate
      (i32.add (local.get $state) (i32.mul (local.get $us) (i32.const 512)))
      (i32.add (local.get $state) (i32.mul (local.get $them) (i32.const 512)))
      (i32.add (i32.load offset=4 (local.get $network)) (i32.mul (local.get $bucket) (i32.const 5568)))
      (i32.add (global.get $tables) (i32.mul (local.get $bucket) (i32.const 10240))))
    (i32.const 16))))

(func $piece_square_sum (param $state i32) (param $side i32) (param $bucket i32) (result i32)
  (i32.load offset=1024 (i32.add
    (local.get $state)
    (i32.add (i32.mul (local.get $side) (i32.const 32)) (i32.mul (local.get $bucket) (i32.const 4))))))

;; 256 inputs to 16 sums, 30 inputs to 32 sums, and 32 inputs to one.
(func $propagate (param $ours i32) (param $theirs i32) (param $stack i32) (param $tables i32) (result i32)
  (local $inputs i32) (local $their_inputs i32) (local $sums i32) (local $more_sums i32)
  (local $our_pairs i64) (local $their_pairs i64) (local $bypass i32) (local $total v128)

  (local.set $inputs (global.get $scratch))
  (local.set $their_inputs (i32.add (local.get $inputs) (i32.const 256)))
  (local.set $sums (i32.add (local.get $inputs) (i32.const 512)))
  (local.set $more_sums (i32.add (local.get $sums) (i32.const 64)))

  (local.set $our_pairs (call $transform (local.get $ours) (local.get $inputs)))
  (local.set $their_pairs (call $transform (local.get $theirs) (local.get $their_inputs)))
  (call $add_rows (local.get $sums) (local.get $stack)
    (local.get $inputs) (local.get $our_pairs) (local.get $tables))
  (call $add_rows (local.get $sums) (local.get $sums)
    (local.get $their_inputs) (local.get $their_pairs) (i32.add (local.get $tables) (i32.const 4096)))

  ;; The 16th sum goes straight to the output. The other 15 go on twice: squared, and as they are.
  (local.set $bypass
    (i32.div_s (i32.mul (i32.load offset=60 (local.get $sums)) (i32.const 9600)) (i32.const 8128)))
  (v128.store (local.get $inputs) (call $squared (local.get $sums)))
  (v128.store offset=16 (local.get $inputs) (call $squared (i32.add (local.get $sums) (i32.const 32))))
  (v128.store offset=30 (local.get $inputs) (call $clipped (local.get $sums)))
  (v128.store offset=46 (local.get $inputs) (call $clipped (i32.add (local.get $sums) (i32.const 32))))
  (call $add_rows (local.get $sums) (i32.add (local.get $stack) (i32.const 4224))
    (local.get $inputs) (i64.const 0x7fff) (i32.add (local.get $tables) (i32.const 8192)))
  (call $add_rows (local.get $more_sums) (i32.add (local.get $stack) (i32.const 4288))
    (local.get $inputs) (i64.const 0x7fff) (i32.add (local.get $tables) (i32.const 9216)))

  (local.set $total (i32x4.add
    (call $weighted (local.get $sums) (i32.add (local.get $stack) (i32.const 5504)))
    (call $weighted (local.get $more_sums) (i32.add (local.get $stack) (i32.const 5520)))))
  (i32.add
    (i32.add (local.get $bypass) (i32.load offset=5440 (local.get $stack)))
    (i32.add
      (i32.add (i32x4.extract_lane 0 (local.get $total)) (i32x4.extract_lane 1 (local.get $total)))
      (i32.add (i32x4.extract_lane 2 (local.get $total)) (i32x4.extract_lane 3 (local.get $total))))))

;; Turns one side's 256 features into 128 inputs. Gives a bit for each pair that is not zero.
(func $transform (param $features i32) (param $inputs i32) (result i64)
  (local $pairs i64) (local $done i64) (local $a v128) (local $b v128) (local $c v128) (local $d v128)
  (loop $sixteen_pairs
    (v128.store (local.get $inputs)
      (local.tee $a (call $products (local.get $features))))
    (v128.store offset=16 (local.get $inputs)
      (local.tee $b (call $products (i32.add (local.get $features) (i32.const 16)))))
    (v128.store offset=32 (local.get $inputs)
      (local.tee $c (call $products (i32.add (local.get $features) (i32.const 32)))))
    (v128.store offset=48 (local.get $inputs)
      (local.tee $d (call $products (i32.add (local.get $features) (i32.const 48)))))
    (local.set $pairs (i64.or (local.get $pairs) (i64.shl
      (i64.extend_i32_u (i8x16.bitmask (i8x16.gt_s
        (i8x16.narrow_i16x8_s
          (i16x8.narrow_i32x4_s (local.get $a) (local.get $b))
          (i16x8.narrow_i32x4_s (local.get $c) (local.get $d)))
        (v128.const i64x2 0 0))))
      (local.get $done))))
    (local.set $features (i32.add (local.get $features) (i32.const 64)))
    (local.set $inputs (i32.add (local.get $inputs) (i32.const 64)))
    (local.set $done (i64.add (local.get $done) (i64.const 16)))
    (br_if $sixteen_pairs (i64.ne (local.get $done) (i64.const 64))))
  (local.get $pairs))

;; Eight features times their partners in the second half, over 512.
(func $products (param $features i32) (result v128)
  (i16x8.shr_u
    (i16x8.mul
      (call $from_0_to_254 (v128.load (local.get $features)))
      (call $from_0_to_254 (v128.load offset=256 (local.get $features))))
    (i32.const 9)))

(func $from_0_to_254 (param $eight v128) (result v128)
  (i16x8.max_s (i16x8.min_s (local.get $eight) (i16x8.splat (i32.const 254))) (v128.const i64x2 0 0)))

;; Writes 16 sums: those at $start, plus each chosen pair of inputs times its row of the table.
(func $add_rows (param $sums i32) (param $start i32) (param $inputs i32) (param $pairs i64) (param $table i32)
  (local $index i32) (local $row i32) (local $pair v128)
  (local $a v128) (local $b v128) (local $c v128) (local $d v128)
  (local.set $a (v128.load (local.get $start)))
  (local.set $b (v128.load offset=16 (local.get $start)))
  (local.set $c (v128.load offset=32 (local.get $start)))
  (local.set $d (v128.load offset=48 (local.get $start)))
  (if (i64.ne (local.get $pairs) (i64.const 0)) (then (loop $rows
    (local.set $index (i32.wrap_i64 (i64.ctz (local.get $pairs))))
    (local.set $pair
      (v128.load32_splat (i32.add (local.get $inputs) (i32.mul (local.get $index) (i32.const 4)))))
    (local.set $row (i32.add (local.get $table) (i32.mul (local.get $index) (i32.const 64))))
    (local.set $a (i32x4.add (local.get $a)
      (i32x4.dot_i16x8_s (local.get $pair) (v128.load (local.get $row)))))
    (local.set $b (i32x4.add (local.get $b)
      (i32x4.dot_i16x8_s (local.get $pair) (v128.load offset=16 (local.get $row)))))
    (local.set $c (i32x4.add (local.get $c)
      (i32x4.dot_i16x8_s (local.get $pair) (v128.load offset=32 (local.get $row)))))
    (local.set $d (i32x4.add (local.get $d)
      (i32x4.dot_i16x8_s (local.get $pair) (v128.load offset=48 (local.get $row)))))
    (local.set $pairs (i64.and (local.get $pairs) (i64.sub (local.get $pairs) (i64.const 1))))
    (br_if $rows (i64.ne (local.get $pairs) (i64.const 0))))))
  (v128.store (local.get $sums) (local.get $a))
  (v128.store offset=16 (local.get $sums) (local.get $b))
  (v128.store offset=32 (local.get $sums) (local.get $c))
  (v128.store offset=48 (local.get $sums) (local.get $d)))

;; Eight sums over 64, from 0 to 127.
(func $clipped (param $sums i32) (result v128)
  (i16x8.min_u
    (i16x8.shr_u
      (i16x8.narrow_i32x4_u (v128.load (local.get $sums)) (v128.load offset=16 (local.get $sums)))
      (i32.const 6))
    (i16x8.splat (i32.const 127))))

;; The squares of eight sums over 2^19, up to 127.
(func $squared (param $sums i32) (result v128)
  (local $eight v128)
  (local.set $eight
    (i16x8.narrow_i32x4_s (v128.load (local.get $sums)) (v128.load offset=16 (local.get $sums))))
  (i16x8.min_s
    (i16x8.narrow_i32x4_s
      (i32x4.shr_u (i32x4.extmul_low_i16x8_s (local.get $eight) (local.get $eight)) (i32.const 19))
      (i32x4.shr_u (i32x4.extmul_high_i16x8_s (local.get $eight) (local.get $eight)) (i32.const 19)))
    (i16x8.splat (i32.const 127))))

;; Sixteen clipped sums times their weights, added up as far as four lanes.
(func $weighted (param $sums i32) (param $weights i32) (result v128)
  (i32x4.add
    (i32x4.dot_i16x8_s (call $clipped (local.get $sums)) (v128.load8x8_s (local.get $weights)))
    (i32x4.dot_i16x8_s
      (call $clipped (i32.add (local.get $sums) (i32.const 32)))
      (v128.load8x8_s offset=8 (local.get $weights)))))

;; Runs once: no host loads another network.
(func $widen_stacks (param $stack i32)
  (local $tables i32)
  (local.set $tables (i32.and (i32.add (call $malloc (i32.const 82624)) (i32.const 63)) (i32.const -64)))
  (global.set $tables (local.get $tables))
  (global.set $scratch (i32.add (local.get $tables) (i32.const 81920)))
  (loop $stacks
    (call $widen (local.get $tables)
      (i32.add (local.get $stack) (i32.const 64)) (i32.const 256) (i32.const 64))
    (call $widen (i32.add (local.get $tables) (i32.const 8192))
      (i32.add (local.get $stack) (i32.const 4352)) (i32.const 32) (i32.const 128))
    (call $widen (i32.add (local.get $tables) (i32.const 9216))
      (i32.add (local.get $stack) (i32.const 4416)) (i32.const 32) (i32.const 128))
    (local.set $stack (i32.add (local.get $stack) (i32.const 5568)))
    (local.set $tables (i32.add (local.get $tables) (i32.const 10240)))
    (br_if $stacks (i32.ne (local.get $tables) (global.get $scratch)))))

;; The engine has a row of bytes for every four inputs, $stride apart. Each becomes two rows
;; here, one for each pair, with that pair's two weights for each of 16 sums.
(func $widen (param $table i32) (param $weights i32) (param $inputs i32) (param $stride i32)
  (local $at i32) (local $four v128)
  (loop $rows
    (local.set $at (i32.const 0))
    (loop $sums
      (local.set $four
        (i16x8.extend_low_i8x16_s (v128.load32_zero (i32.add (local.get $weights) (local.get $at)))))
      (i32.store (i32.add (local.get $table) (local.get $at)) (i32x4.extract_lane 0 (local.get $four)))
      (i32.store offset=64 (i32.add (local.get $table) (local.get $at)) (i32x4.extract_lane 1 (local.get $four)))
      (local.set $at (i32.add (local.get $at) (i32.const 4)))
      (br_if $sums (i32.ne (local.get $at) (i32.const 64))))
    (local.set $table (i32.add (local.get $table) (i32.const 128)))
    (local.set $weights (i32.add (local.get $weights) (local.get $stride)))
    (br_if $rows (local.tee $inputs (i32.sub (local.get $inputs) (i32.const 4))))))
