/** Salvage, a game made outside Azar: sealed bids for wrecks of secret worth. */
@NullMarked
package com.example.salvage;

import org.jspecify.annotations.NullMarked;
