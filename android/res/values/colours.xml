<!-- Written by examples/icons.rs. -->
<resources>
  <color name="screen">#b7d4a8</color>
  <color name="casing">#39465e</color>
</resources>
