<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-04-26"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Marine News.</head>
<p>The attendance was small, owing to the weather.</p>
<p>On the night of the 11th, a dwelling belonging to Dr. Thomas Elswell was struck by lightning.</p>
<p>At Mount Faircroft, on the 9th ult., a barn belonging to Mrs. Elizabeth B. Ashden was struck by lightning. A letter from Hathermore county says that the consumption is raging, and that tobacco is not to be had. The market for coal is unchanged, with sales of two boxes at $35. Hugh B. Walley was brought before the Mayor on Wednesday, the 12th inst., charged with fast driving, and held to bail. Mr. Samuel A. Garmore, who died on the night of the 6th, is said to have left forty thousand dollara to the Meeting House.</p>
<p>The Mayor on the night of the 4th debated the tax on nails. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="advert"><p>Wanted, a steady miller, aged about 55 years. Inquire in this city.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>On the 11th ult., a barn belonging to Capt. Alonzo H. Walton was broken open. On Saturday morning, Mrs. Sarah J. Halwick, aged 66 years, was thrown from a wagon and much hurt. It is thought that nothing further will be done before the spring. The report wauts confirmation. A letter from Ashville says that the river is rising, and that salt is not to bc had.</p>
<p>Much feeling was shown on both sides. On Tuesday evening last, Dr. Henry E. Kenley, aged 24 years, was thrown from a wagon and much hurt.</p>
<p>The Mayor on the 9th inst. reported upon the tax on nails.</p>
<p>An inquest was held on Sunday evening last on the body of a man who died of the croup in this city.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Mrs. Hannah M. Elsfield was brought before thc Mayor on the 2d inst., charged with passing bad notes, and fined $six. The market for nails is dull, with sales of twenty hogsheads at $forty. An inquest was held on Sunday morning on the body of a man who died of pneumonia on board the steamer Ann. The Mayor yesterday rejected the claim of the widow of John Garstead. The attendance was small, owing to the weather. Samuel R. Halwell, who died on Friday morning, is said to have left two thousand dollars to St. Richard's Church.</p>
</div>
<div type="advert"><p>For sale, ten barrels of prime tobacco, just received. Apply to Judge Robert B. Marden, Water street.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Nothing of the kind has been seen here for 72 years.</p>
<p>Lieut. Henry B. Dunford on Wednesday, the 1st inst. rejected the price of flour.</p>
<p>Mrs. Sarah A. Caldford was brought before the Mayor on Wednesday evening last, charged with an assault on Major Charles Fairley, and discharged.</p>
<p>Mrs. Margaret R. Elscroft was brought before the Mayor on the 4th ult., charged with stealing flour, and fined $ten. It is thought that nothing further will be done before the spring. Daniel B. Caldmore on the 17th inst. debated the tax on coal. A letter from Bradburg says that the roads are impassable, and that leather is not to be had.</p>
</div>
<div type="article"><head>From Fairville.</head>
<p>Judge Josiah B. Fairwell was brought before the Mayor on the 26th ult., charged with stealing wool, and held to bail.</p>
<p>Miss Elizabeth Langford was brought before the Mayor on Wednesday, the 4th inst., charged with an assault on Miss Louisa Langby, and discharged. Yesterday, a mill belonging to Capt. Caleb C. Radby was struck by lightning.</p>
<p>An inquest waa held on the 11th inst. on the body of a man who died of typhoid fever at the hospital. The Council on Thursday, the 11th inst. took up the tax on sugar.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>From Caldburg.</head>
<p>Dr. William S. Fairford, who died yesterday, is said to have left twelve thousand dollars to the Union Chapel.</p>
<p>The Mayor yesterday took up the purchase of a burying ground.</p>
<p>A letter from Port Ashfield says that the crops have failed, and that flour is not to be had. The market for corn is dull, with sales of 15 barrels at $three.</p>
</div>
<div type="advert"><p>Wanted, a steady clerk, aged about 45 years. Inquire near Bradworth county.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>On the night of the 3d, on Main street, Capt. John T. Pemwick to Miss Mary Kencroft, daughter of Major Thomas Blackford.</p>
<p>Norley Mills papers please copy.</p>
</div>
<div type="wed"><p>On Main street, on the 4th inst., by the Rev. Caldley, Mr. Thomas R. Bradmore to Miss Jane Radham, all of Port Bradfield.</p>
</div>
<div type="wed"><p>On the 2d inst., at Thornworth county, Capt. William C. Caldby to Miss Margaret Halmore, daughter of Col. Daniel E. Ashworth.</p>
<p>Caldville papers please copy.</p>
</div>
</div>
<div type="article"><head>The Markets.</head>
<p>The Board of Trade yesterday postponed the tax on coal. The Agricultural Society on Monday evening last took up a petition from Miss Lydia Fairton.</p>
<p>Samuel B. Cranham on the night of the 6th rejected the tax on sugar.</p>
<p>Col. Daniel B. Radby, who died on the 1st inst., is said to have left five thousand dollars to the Norcroft street Church. In this city, on the 2d inst., a warehouse belonging to Capt. Richard C. Bradden was carried off by the freshet.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>William E. Caldley, who died on the 1st inst., is said to have left three thousand dollars to the Union Chapel. The brig Mary, Capt. Radley, arrived on Friday morning from Port Bradwell with tobacco and whiskey. An inquest was held yesterday on the body of a man who died of typhoid fever at the hospital. The Council at 2 o'clock on Monday debated the price of whiskey.</p>
<p>The report wants confirmation. Much feeling was shown on both sides.</p>
</div>
<div type="article"><head>From Redville.</head>
<p>An inquest was held at 3 o'clock on Mouday on the body of a man who died of typhoid fever in this city. The Mayor on Monday, the 19th inst. agreed to the purchase of a burying ground. Col. Alonzo A. Bradley, who died on the night of the 1st, is said to have left twelve thousand dollars to the Union Chapel.</p>
<p>It is thought that nothing further will be done before the spring. On the 2d inst., a dwelling belonging to Mrs. Susan C. Dunby was carried off by the freshet. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Lieut. William J. Garworth was brought before the Mayor on Wednesday evening last, charged with stealing flour, and discharged.</p>
<p>Much feeling was shown on both sides. An inquest was held on the 19th ult. on the body of a man who died of scarlet fever in this city. The market for soap is unchanged, with sales of six sacks at $two.</p>
<p>The stcamer Sarah, Capt. Cranton, arrived on Wednesday evening last from Garburg with salt and oats. The Fire Brigade on Saturday morning reported upon the accounts of the alms-house.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>It is thought that nothing further will be done before the spring. The brig Sarah, Capt. Garford, arrived on Tuesday, the 30th inst. from Port Langley with candles and flour. The Legislature on the 19th inst. took up the price of corn. The loss is put at twenty hundred dollars, and there was no insurance. Judge Henry Hatherton, who died on the night of the 19th, is said to have left three thousand dollars to the Dunworth street Church.</p>
<p>The grand jury on Thursday morning referred a petition from Miss Matilda Bradley.</p>
<p>Ou Monday morning, Miss Margaret Dunham, aged 19 years, was thrown from a wagon and much hurt.</p>
<p>The Mayor on Tuesday morning referred the accounts of the alms-house. The committee on Tuesday morning debated the bill for a bridge at Tuckwick Mills.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Local Matters.</head>
<p>The Canal Company on Monday evening last agreed to the bill for a bridge at Marburg.</p>
<p>An inquest was held on Thursday, the 3d inst. on the body of a man who died of pneumonia in camp near Ashham county.</p>
<p>In camp near Dunburg, yesterday, a mill belonging to Mr. George A. Caldton was destroyed by fire. A letter from Mount Pemton says that the crops have failed, and that coffee is not to be had. On Chapel hill, Iaaac R. Cranton, aged 55 years, was thrown from a wagon and much hurt.</p>
<p>The market for coal is unchanged, with sales of six sacks at $five.</p>
</div>
<div type="advert"><p>The members of Hathermore Lodge are invited to attend at the Union Chapel at 3 o'clock.</p>
</div>
<div type="advert"><p>The members of Norworth Lodge are invited to attend at St. John's Church at 11 o'clock.</p>
</div>
<div type="advert"><p>The members of Ockfield Lodge are invited to attend at the Meeting House at 3 o'clock.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The schooner Margaret, Capt. Fairbridge, arrived on Monday, the 3d inst. from Langville with coal and wool.</p>
<p>James C. Bradton, wbo died on the 6th inst., is said to have left six thousand dollars to the Blackby street Church. The Council at 10 o'clock on Tuesday referred a petitlon from Col. Elias Marstead. The Board of Trade yesterday postponed a petition from Major Samuel R. Bradstead.</p>
<p>The Council on Monday, the 1st inst. postponed the claim of the widow of Mr. Charles B. Bradby.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>From Millburg.</head>
<p>An inquest was held on Monday morning on the body of a man who dicd of the croup on board the steamer Frances. The loss is put at 35 hundred dollars, and there was no insurance.</p>
<p>An inquest was held on the 30th inst. on the body of a man who died of consumption in this city. An inquest was held on Thursday morning on the body of a man who died of the croup at Fairville. A letter from Port Caldford says that the crops have failed, and that corn is not to be had. Mrs. Susan A. Bradham was brought before the Mayor on the 11th inst., charged with passing bad notes, and discharged.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The market for lumber is dull, with sales of 50 boxes at $forty.</p>
<p>The Legislature on Monday morning called attention to a petition from Miss Ellen Whitford. On Friday morning, Miss Elizabeth Dunworth, aged 74 years, was thrown from a wagon and much hurt.</p>
<p>On Sunday evening last, Mrs. Mary J. Kenwick, aged 19 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="advert"><p>For sale, forty barrels of prime candles, just received. Apply to George W. Garworth, Market street.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Phoebe S. Norwell, deceased, will present them.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>On Tuesday, the 30th inst., in camp near Kenden Mills, Alonzo C. Pemworth to Miss Ann Bradbridge, daughter of Licut. William J. Ashcroft.</p>
<p>Port Garworth papers please copy.</p>
</div>
<div type="wed"><p>At 11 o'clock on Monday, at the hospital, by the Rev. Walwell, Col. Henry Halstead to Miss Elizabeth Bradwell, all of Blackburg.</p>
</div>
<div type="wed"><p>At the residence of Capt. James B. Elscroft, by the Rev. Elsfield, Mr. Lemuel H. Bradwick to Miss Phoebe Bradham, all of Bradburg.</p>
</div>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Near Bradley county, at 10 o'clock on Saturday, Mr. Isaac H. Fairton, agcd 24 years, was thrown from a wagon and much hurt. The schooner Sarah, Capt. Norwick, arrived at 10 o'clock on Tuesday from Mount Kenley with flour and tobacco.</p>
<p>In this city, on Wednesday, the 26th inst., a dwelling belonging to Mrs. Mary A. Pemmore was destroyed by fire. At 3 o'clock on Thursday, in this city, a stable belonging to Mrs. Sarah Thornstead was destroyed by fire.</p>
<p>The brig Margaret, Capt. Fairby, arrived on the night of the 19th from Bradville with salt and corn.</p>
<p>In camp near Caldwell Mills, yesterday, Col. John B. Dunstead, aged 24 years, was thrown from a wagon and much hurt.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>The members of Walden Lodge are invited to attend at the Union Chapel at 9 o'clock.</p>
</div>
<div type="article"><head>From Port Dunley.</head>
<p>The Fire Brigade on the 14th inst. postponed the tax on leather.</p>
<p>The Agricultural Society on the 6th inst. agreed to the bill for a bridge at Halcroft Mills.</p>
<p>Henry Yardley, who died on the 1st inst., is said to have left 18 thousand dollars to the Elsford street Churcb. On the 6th ult., Dr. Thomas B. Blackstead, aged 66 years, was thrown from a wagon and much hurt.</p>
<p>The Council on the 12th ult. took up a petition from Miss Susan Pemley.</p>
<p>Capt. Robert S. Langfield, who died ou Monday morning, is said to have left two thousand dollars to the Bradstead street Church.</p>
<p>It is thought that nothing further will be done before the sprlng.</p>
</div>
<div type="advert"><p>The members of Caldwick Lodge are invited to attend at the Meeting House at 2 o'clock.</p>
</div>
<div type="advert"><p>The members of Redcroft Lodge are invited to attend at St. Caleb's Church at half-past 3 o'clock.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Died, near Garburg, on the night of the 28th, after a short illness, Daniel A. Garley, aged 38 years. The friends of the family are invited to attend, on Water street, without further notice.</p>
</div>
</div>
<div type="advert"><p>For sale, twelve bushels of prime lumber, just received. Apply to John H. Millstead, Main street.</p>
</div>
<div type="advert"><p>Strayed or stolen, at Garburg, on the 11th inst., a bay horse, with a white face. I will give $four to whoever brings it to me at Port Dunden. Judge Charles J. Elswell.</p>
</div>
<div type="advert"><p>Strayed from Mr. Thomas R. Dunby, at Ashville, on Monday evening last, a bay horse, lame in the off fore foot. I will give $four to whoever brings it to me at Port Ockford. Mr. Edward B. Bradwell.</p>
</div>
<div type="advert"><p>Strayed from John Blackcroft, at the residence of Judge John J. Ashfield, on Friday evening last, a bay horse, with a slit in one ear. I will give $ten to whoever brings it to me at Ashvllle. Edward B. Bradham.</p>
</div>
<div type="advert"><p>Strayed or stolen, on Thursday morning, in this city, a red cow, with a slit in one ear. A liberal reward will be paid by Mrs. Phoebe S. Bradton, Chapel hill.</p>
</div>
<div type="advert"><p>Strayed or stolen, on Monday morning, a red cow, with a white face. I will give $five to whoever brings it to me at Ashworth county. Capt. William Halby.</p>
</div>
</body></text>
</TEI>
