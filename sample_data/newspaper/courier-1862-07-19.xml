<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-07-19"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>From Cranville.</head>
<p>The grand jury on Sunday morning agreed to the tax on flour.</p>
<p>We shall give the particulars to-morrow.</p>
<p>The market for lumber is dull, with sales of two hogsheads at $three. At the residence of Peter Dunwell, on Wednesday, the 6th inst., a barn belonging to Miss Cornelia Cranmore was deatroyed by fire.</p>
<p>The Board of Trade on Monday morning laid on the table the price of flour. An inquest was held on Friday evening last on the body of a man who died of scarlet fever at the residence of Lieut. Robert C. Yardley.</p>
<p>In this city, on the 26th inst., a mill belonging to Judge Samuel Whitwell was broken open.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>A letter from Ockstead Mills says that the roads are impassable, and that iron is not to be had.</p>
<p>At the residence of Judge James W. Ashwell, a warehouse belonging to Mrs. Rebecca Marstead was destroyed by fire.</p>
<p>The loss is put at three hundred dollars, and there was no insurance. Capt. Daniel E. Caldley, who died on the 4th ult., is said to have left 18 thousand dollars to the Walley street Church. The market for candles is very unsettled, with sales of five boxes at $forty. The committee on the night of the 1st called attention to the state of Main street.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Much feeling was shown on both sides.</p>
<p>Capt. Nathan R. Kencroft, who died on Saturday morning, is said to have left four thousand dollars to the Meeting House. John A. Kenley was brought before the Mayor on Saturday morning, charged with passing bad notes, and discharged. The packet Ann, Capt. Walford, arrived on the 11th inst. from Walton Mills with flour and coal. The Mayor on the 6th inst. agreed to the bill for a bridge at Radville.</p>
</div>
<div type="article"><head>Fire.</head>
<p>It is thought that nothing further will be done before the spring. The Board of Trade on the 2d inst. took up a petition from Dr. Thomas Millbridge. At 10 o'clock on Wednesday, Charles M. Ashford, aged 30 years, was thrown from a wagon and much hurt. Judge James C. Marley, who died on the 8th inst., is said to have left 64 thousand dollars to the Kenfield street Church. The Canal Company at 10 o'clock on Saturday laid on the table the claim of the widow of Mr. George Woodham. The Canal Company on Thursday, the 4th inst. postponed a plan for llghting the wharves.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Mr. Daniel M. Kenstead was brought before the Mayor on Sunday evening last, charged with stealing salt, and sent on for trial. The steamer Rebecca, Capt. Caldwell, arrived on the 8th ult. from Ashworth county with bacon and salt.</p>
<p>We shall give the particulars to-morrow. The Council on the 2d inst. debated the purchase of a burying ground.</p>
<p>Major John H. Dunford was brought before the Mayor at 4 o'clock on Friday, charged with stealing flour, and held to bail.</p>
<p>The committee on the 8th ult. reported upon a plan for lighting the wharves. An inquest was held on the 2d ult. on the body of a man who died of consumption in camp near Mount Ashton. The market for coffee is firm, with sales of twenty boxes at $24.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Alonzo C. Elsford, who died on the night of the 12th, is said to have left six thousand dollars to the Garmore street Church.</p>
<p>A letter from Mount Kenmore says that the crops have failed, and that iron is not to be had. The attendance was small, owing to the weather. The market for salt is very unaettled, with sales of 72 barrels at $24. A letter from Tuckworth county says that the typhoid fever is raging, and that corn is not to be had.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>At the residence of Dr. John M. Blackley, of typhoid fever, William, youngest son of Mr. James A. Caldstead.</p>
</div>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The market for coffee is unchanged, with sales of ten bushels at $four. A letter from Caldville says that the crops have failed, and that flour is not to be had.</p>
<p>Col. John E. Marfield, who died on Monday morning, is said to have left 50 thousand dollars to the Ashham street Church.</p>
<p>The attendance was small, owing to the weather. The committee on Tuesday, the 11th inst. called attention to the claim of the widow of Lieut. John B. Langley. The Mayor yesterday asked for time to consider the state of Canal row. A letter from Caldburg aays that the river is rising, and that candles is not to be had.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>From Blackville.</head>
<p>Yesterday, a carpenter's shop belonging to Richard M. Dunford was struck by lightning.</p>
<p>Mrs. Mary B. Shelfield was brought before the Mayor on Friday, the 4th inst., charged with an assault on Capt. Richard W. Thornby, and held to bail.</p>
<p>The packet Harriet, Capt. Bradwick, arrived yesterday from Halwick Mills with coal and sugar.</p>
<p>The loss is put at 72 hundred dollars, and tbere was no insurance. The Mayor ou Wednesday morning laid on the table a plan for lighting the wharves. Mr. Amos Thornby, who died on Frlday morning, is said to have left two thousand dollars to the Elswell street Cburch. Mrs. Mary Radfield was brought before the Mayor on the night of the 6th, charged with an assault on Edward Garton, and sent on for trial. A letter from Port Redford says that the river is rising, and that lumber is not to be had.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>On the 17th inst., at the residence of Capt. James A. Garley, a dwelling belonglng to Jamea S. Marley was destroyed by fire. The Board of Trade on the 4th inst. rejected the bill for a bridge at Norburg.</p>
<p>Dr. John B. Blackden was brought before the Mayor at 2 o'clock on Monday, charged with fast driving, and held to bail.</p>
</div>
<div type="advert"><p>For sale, 50 bushels of prime cotton, just received. Apply to Ezra Halcroft, Main street.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The steamer Lydia, Capt. Caldwick, arrived on the 3d inst. from Kenham county with tobacco and flour. The brig Mary, Capt. Bradworth, arrived on the 23d inst. from Caldville with coal and corn.</p>
<p>The market for whiskey is rather better, with sales of forty barrels at $five. Miss Martha Pemwick was brought before the Mayor at 2 o'clock on Monday, charged with an assault on Mrs. Martha A. Bradcroft, and discharged. An inquest was held yesterday on the body of a man who died of typhoid fever at the residence of Lieut. Samuel C. Ashcroft. The market for coal is firm, with sales of 24 sacks at $twenty. The Canal Company yesterday asked for time to consider the state of Water street. The Legislature on the 3d ult. took up the state of Water street.</p>
</div>
<div type="advert"><p>Yesterday, at Hatherworth county, will be sold at auction the warehouse of the late Col. John R. Yardworth. Terms cash.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Sad Accident.</head>
<p>The market for coffee is firm, with sales of four sacks at $15.</p>
<p>An inquest was held on Monday, the 2d inst. on the body of a man who died of scarlet fever at Port Ockfield.</p>
<p>The Legislature on Wednesday morning reported upon the tax on flour.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>It is thought that nothing further will be done before the spring. An inquest was held on the 12th ult. on the body of a man who died of consumption at the hospital. A letter from Ashton county says that the consumption is raging, and that molasses is not to be had. The brig Mary, Capt. Whitworth, arrived on Sunday morning from Langworth county with tobacco and flour.</p>
</div>
<div type="article"><head>From Woodburg.</head>
<p>Joseph B. Caldford, who died on Friday morning, is said to havc left 100 thousand dollars to the Blackford street Church.</p>
<p>An inquest was held on Tbursday morning on the body of a man who died of scarlet fever in camp near Caldley Mills.</p>
<p>On Sunday, the 1st inst., a dwelling belonging to Capt. William H. Norwell was broken open. The report wants confirmation.</p>
<p>Joseph T. Cranfield, who died on Monday morning, is said to have left 7 thousand dollars to the Meeting House. Hugh E. Ashwcll on Monday, the 1st inst. referred the claim of the widow of Henry C. Elsham.</p>
<p>A letter from Cranville says that the river is rising, and that sugar is not to be had.</p>
<p>In camp near Elsburg, on Monday, the 4th inst., a warehouse belonging to Mrs. Sarah Marcroft was broken open.</p>
<p>Mr. Henry Ashford, who died on the 9th inst., is said to have left 24 thousand dollars to the Union Chapel.</p>
</div>
<div type="advert"><p>Bradton's Balsam cures typhoid fever and apoplexy. Mrs. Louisa J. Bradwell, aged 30, was given up to die.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Legislature on Sunday evening last reported upon a petition from Capt. Charles E. Radwell.</p>
<p>On the 3d inst., in this city, a stable belonging to Miss Mary Pemham was carried off by the freshet.</p>
<p>Much feeling was shown on both sides.</p>
<p>The Council on Thursday morning referred the claim of the widow of Mr. Peter A. Ashworth.</p>
<p>The attendance was small, owing to the weather.</p>
</div>
<div type="article"><head>From Marburg.</head>
<p>On the 2d inst., a carpenter's shop belonging to Mrs. Mary T. Whitbrldge was destroyed by fire. At the hospital, Capt. James M. Whitbridge, aged 69 years, was thrown from a wagon and much hurt. Much feeling was shown on both sides.</p>
<p>At 3 o'clock on Wednesday, a warehouse belonging to Dr. Daniel C. Dunwick was destroyed by fire.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>From Port Kenden.</head>
<p>Capt. Charles Dunbridge, who died on Thursday evening last, is said to have left two thousand dollars to the Kenham street Church.</p>
<p>On Blackden street, on the 11th inst., a dwelling belonging to Dr. Henry H. Woodley was destroyed by fire. Thc committee on Wednesday evening last laid on the table the tax on sugar. The Legislature on the 4th ult. asked for time to consider the purchase of a burying ground. John M. Blackton, who dled on the 30th inst., is said to have left forty thousand dollars to the Union Chapel.</p>
<p>The Mayor on the night of the 4th called attention to the state of Chapel hill.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Much feeling was shown on both sides.</p>
<p>The packet Elizabeth, Capt. Langfield, arrived on Tuesday morning from Caldden Mills with coffee and salt. The Council on the 28th inst. postponed the accounts of the alms-house.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>A letter from Port Ashley says that the river is rising, and that lumber is not to be had.</p>
<p>The market for lumber is unchanged, with sales of three boxes at $two. The market for bacon is dull, with sales of 100 sacks at $forty. The grand jury on Wednesday, the 21st inst. agreed to a plan for lighting the wharves. An inquest was held on Saturday, the 12th inst. on the body of a man who died of scarlet fever at Ockburg.</p>
<p>The grand jury on Sunday, the 11th inst. took up the accounts of the alms-house.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>In camp near Halstead Mills, yesterday, Mrs. Lucy B. Tuckden, aged 45 years, was thrown from a wagon and much hurt. The market for sugar is very unsettled, with sales of 72 bushels at $forty.</p>
<p>On the 19th ult., a carpenter's shop belonging to Mr. Richard B. Yardcroft was broken open. At the residence of Richard C. Redley, on Friday evening last, Miss Sarah Garfield, aged 45 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>At the hospital, at 11 o'clock on Wednesday, Peter R. Whitby to Miss Martha Halford, daughter of Lieut. James J. Bradwell.</p>
<p>Caldville papers please copy.</p>
</div>
</div>
<div type="advert"><p>For sale, 7 hogsheads of prime coal, just received. Apply to Thomas T. Garby, Canal row.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The Legislature on Monday morning laid on the table the tax on coal. The steamer Mary, Capt. Garstead, arrived on the 6th inst. from Caldworth county with oats and salt. The market for coffee is dull, with sales of 250 bushels at $two. On Market street, on Friday, the 2d inst., Capt. Daniel Dunton, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>The committee on Monday, the 8th inst. took up the claim of the widow of Mr. William J. Caldwell.</p>
<p>It is thought that nothing further will be done before the spring. The grand jury on Friday, the 12th inst. postponed the claim of the widow of Major John M. Tuckwick.</p>
<p>We shall give the particulars to-morrow.</p>
</div>
<div type="advert"><p>The members of Fairbridge Lodge are invited to attend at the Union Chapel at 4 o'clock.</p>
</div>
<div type="article"><head>Fire.</head>
<p>Miss Hannah Stanley was brought before the Mayor yesterday, charged with fast driving, and discharged.</p>
<p>Miss Lucy Caldley was brought before the Mayor on the 4th inst., charged with stealing tobacco, and discharged. Miss Emily Elswell was brought beforc the Mayor on the 1st inst., charged with an assault on Reuben Tuckby, and discharged.</p>
<p>Much feeling was shown on both sides. On the night of the 6th, iu camp near Mount Caldley, a barn belonging to Mrs. Mary Langley was struck by lightning. The packet Susan, Capt. Cranfield, arrived yesterday from Halville with butter and corn.</p>
</div>
<milestone unit="column" n="5"/>
<div type="article"><head>Public Meeting.</head>
<p>The schooner Harriet, Capt. Shelley, arrived at 3 o'clock on Thursday from Fairville with butter and coal. On the 9th inst., on Water street, Mrs. Phoebe J. Marworth, aged 19 years, was thrown from a wagon and much hurt.</p>
<p>The schooner Elizabeth, Capt. Thornwick, arrived on Wednesday morning from Caldham county with cotton and flour.</p>
<p>The market for candles is dull, with sales of 50 barrels at $five. The committee on Thursday morning took up the tax on corn. The Legislature on Tuesday morning laid on the table the price of corn. The schooner Susan, Capt. Dunford, arrived yesterday from Stanville with corn and flour. Dr. Daniel A. Whitbridge, who died on Tuesday, the 3d inst., ls said to have left three thousand dollars to St. William's Church. The Council on the night of the 17th rejected the bill for a bridge at Mount Ashley.</p>
</div>
<div type="advert"><p>Garford's Balsam cures the croup and the croup. Miss Mary Langcroft, aged 69, was given up to die.</p>
</div>
<div type="advert"><p>Blackworth's Balsam cures typhoid fever and dropsy. Miss Margaret Cranley, aged 24, was given up to die.</p>
</div>
<div type="advert"><p>Lost, at the residence of Major James A. Ashwell, on Friday, the 8th inst., a bay mare. The finder will be rewarded by Lieut. Reuben A. Marley.</p>
</div>
<div type="advert"><p>For sale, six tons of prime coffee, just received. Apply to Mr. Reuben A. Tuckworth, Water street.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Martha A. Marwell, deceased, will present them.</p>
</div>
<div type="advert"><p>The members of Millley Lodge are invited to attend at the Union Chapel at 10 o'clock.</p>
</div>
<div type="advert"><p>Strayed from Judge James H. Caldwick, at the residence of Thomas B. Fairley, on the 9th inst., a brindled cow, with a slit in one ear. I will give $72 to whoever brings it to me at Bradburg. Mr. John Norley.</p>
</div>
<div type="advert"><p>Broke out of the lot of Charles C. Walton, on the 2d inst., a brindled cow, with a white face. I will give $two to whoever brings it to me at Bradburg. Nathan H. Bradby.</p>
</div>
<div type="advert"><p>Broke out of the lot of Caleb T. Blackwell, at 3 o'clock on Tuesday, a spotted dog, with a white face. I will give $four to whoever brings it to me at Caldville. Dr. William E. Bradham.</p>
</div>
<div type="advert"><p>Strayed or stolen, on Sunday, the 17th inst., a brindled cow, lame in the off fore foot. I will give $24 to whoever brings it to me at Kenworth Mills. Dr. Charles Blackford.</p>
</div>
<div type="advert"><p>Strayed from John E. Millwell, at Port Bradwell, on the 4th inst., a bay horse, lame in the off fore foot. I will give $18 to whoever bringa it to me at Elston county. Mr. John S. Thornwell.</p>
</div>
<div type="article"><p>Strayed into the wrong cars, on the 23d ult., Miss Mary Dunfield, who was carried on to Hatherford county.</p>
</div>
</body></text>
</TEI>
